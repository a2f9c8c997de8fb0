//===- Counts.cpp - Opaque values that are named as counts ----------------===//

#include "Counts.h"
#include "launchlint/Support/Roles.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace launchlint {

/// What the GPU counts, such as the survivors of a filter, is often 0. What a
/// kept pointer may have changed is often what it was before.
static bool mayWellBeZero(const Symbol &S) {
  return S.Why.ends_with("a kernel") || S.Why.contains("Memcpy") ||
         S.Why.ends_with("a kept pointer");
}

static bool isForeignInteger(const Term *T) {
  T = unwrapped(T);
  return T->Unknown && T->Unknown->Source == Symbol::Foreign &&
         !T->Unknown->IsFlag && !T->Type.Real && !mayWellBeZero(*T->Unknown);
}

/// Whether \p T comes from code out of sight with no step that could make a
/// size 0, as a division can. The length of a range counts as plain.
static bool isPlain(const Term *T, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 6;
  auto ArePlain = [&](ArrayRef<const Term *> Operands) {
    return Depth < MaxDepth && all_of(
                                   Operands,
                                   [&](const Term *Operand) {
                                     return isPlain(Operand, Depth + 1);
                                   });
  };
  T = unwrapped(T);
  switch (T->Kind) {
  case Op::Constant:
    return T->value() >= 1;
  case Op::Sub:
  case Op::Add:
  case Op::Mul:
    return ArePlain(T->Operands);
  case Op::Ite:
    return ArePlain(T->Operands.drop_front());
  default:
    return isForeignInteger(T);
  }
}

/// The counts that \p Each is computed from, with their names.
static MapVector<const Term *, StringRef> countsIn(Problem &P,
                                                   const Limit &Each) {
  MapVector<const Term *, StringRef> Counts;
  for (const Term *S : symbolsOfKind(Each.Broken, Symbol::Foreign))
    if (isForeignInteger(S) && namesCount(S->Unknown->Name))
      Counts[S] = S->Unknown->Name;

  // A variable or a parameter names what it holds. A variable that is the whole
  // dimension holds a number of blocks, whatever its name.
  for (const Quantity *Q : Each.Sources)
    for (const Waypoint &W : Q->Trail) {
      const Term *Held = unwrapped(P.L.On.bind(W.Held.front()));
      bool IsCount =
          W.IsParameter
              ? namesCount(W.Name) || StringRef(W.Name).equals_insensitive("n")
              : namesCount(W.Name) && Held != unwrapped(Q->Value);
      if (IsCount && W.Held.size() == 1 && Held->Opaque && isPlain(Held))
        Counts.insert({Held, W.Name});
    }
  return Counts;
}

bool isKeptByCounts(Problem &P, const Limit &Each,
                    std::vector<std::string> &RestsOn) {
  if (!Each.Broken->has(Symbol::Foreign) ||
      P.Context.isAnyEnabled(Rule::TriesEmpty))
    return false;
  MapVector<const Term *, StringRef> Counts = countsIn(P, Each);
  if (Counts.empty())
    return false;
  const Term *InRange = P.L.constant(1);
  for (const Term *Count : make_first_range(Counts))
    InRange = P.Terms.both(InRange, P.Terms.within(Count, {1, MaxSize}));

  const Term *Broken = P.Terms.both(InRange, P.Overflow.ideal(Each.Broken));
  if (!P.Prover.isRefutedByRanges(
          P.Terms.all({P.In.InRange, P.Fits, Broken})) &&
      !P.Prover.solve(P.Terms.both(P.reached(), Broken)).isRefuted())
    return false;
  // The launch may be there for the very case that was supposed away.
  if (P.Prover.isRefutedByRanges(P.Terms.both(P.reached(), InRange)))
    return false;
  for (StringRef Name : make_second_range(Counts))
    RestsOn.push_back(("'" + Name + "' is a size of 1 or more").str());
  return true;
}

} // namespace launchlint
