//===- Blame.cpp - Which input decides that a launch fails ----------------===//

#include "Blame.h"
#include "Witness.h"

using namespace llvm;

namespace launchlint {

static constexpr unsigned MaxRelationLength = 60;

const Term *largest(const TermSet &Inputs, const Assignment &Values) {
  const auto *It = max_element(Inputs, [&](const Term *A, const Term *B) {
    return Values.lookup(A) < Values.lookup(B);
  });
  return It == Inputs.end() ? nullptr : *It;
}

namespace {

/// Replaces each choice in a term by the branch that some values take.
struct BranchTaker {
  const Term *take(const Term *T);

  TermFactory &Terms;
  const Assignment &Values;
  Substitution Memo = Substitution();
  SmallVector<const Term *> Tests = {}; ///< Of the choices that were made.
};

} // namespace

const Term *BranchTaker::take(const Term *T) {
  if (T->Operands.empty())
    return T;
  if (const Term *Known = Memo.lookup(T))
    return Known;
  const Term *Result = nullptr;
  if (T->Kind == Op::Ite) {
    const Term *Test = take((*T)[0]);
    Tests.push_back(Test);
    Result = take((*T)[valueOf(Test, Values) ? 1 : 2]);
  } else {
    SmallVector<const Term *, 2> Operands;
    for (const Term *Operand : T->Operands)
      Operands.push_back(take(Operand));
    Result = Terms.make(T->Kind, Operands, T->Type);
  }
  return Memo[T] = Result;
}

Blame::Blame(Problem &P, const Limit &Each, const Assignment &Failing)
    : Size(Each.Value), P(P), Each(Each), Failing(Failing),
      Broken(Each.Broken) {
  if (!Broken->isConstant())
    All = P.culprits(Each);
  // That a pointer points to something goes without saying.
  if (any_of(All, [](const Term *S) { return !S->Unknown->IsNullTest; }))
    All.remove_if([&](const Term *S) {
      return S->Unknown->IsNullTest && !Failing.lookup(S);
    });
  // A choice that was only supposed has a note, and no name that a user knows.
  All.remove_if(
      [](const Term *S) { return S->Unknown->IsFlag && S->Unknown->Why; });

  Deciding = All;
  BranchTaker Branches = {P.Terms, Failing};
  const Term *Taken = Branches.take(Broken);
  Deciding.remove_if([&](const Term *S) { return !occursIn(S, Taken); });
  if (Deciding.empty()) {
    Deciding = All;
  } else {
    Broken = Taken;
    Size = Branches.take(Size);
    for (const Term *S : symbolsOf(Branches.Tests))
      if (All.contains(S) && !Deciding.contains(S))
        Choosing.insert(S);
  }
  Main = largest(Deciding, Failing);
  // Any factor of a product could be the large one.
  if (Each.grows() && Main) {
    Deciding.remove(Main);
    Choosing.set_union(Deciding);
    Deciding = TermSet(&Main, &Main + 1);
  }
  if (Deciding.size() > 1 && !Each.IsOfKernel)
    findRelation();
}

/// Looks for a part of the size that holds all the inputs, and that breaks the
/// limit from some value on.
void Blame::findRelation() {
  const Term *Part = Size;
  for (bool Descends = true; Descends;) {
    SmallVector<const Term *, 3> Unknown;
    copy_if(Part->Operands, std::back_inserter(Unknown),
            [](const Term *T) { return !T->isConstant(); });
    Descends = Unknown.size() == 1;
    Part = Descends ? Unknown.front() : Part;
  }
  if (Part->Type.Real || Part->Kind == Op::Ite ||
      toString(Part).size() > MaxRelationLength)
    return;

  const Term *Whole = P.Terms.symbol(Symbol(), {1, MaxSize});
  Substitution Map = {{Part, Whole}};
  const Term *OfWhole = substitute(P.Terms, Broken, Map);
  Solution Least = P.Prover.smallest(
      P.Terms.both(P.Overflow.holds(OfWhole), P.Overflow.fits(OfWhole)), Whole);
  if (!Least.exists() || !Least.Values.count(Whole))
    return;
  const Int From = Least.Values[Whole];
  const Term *Beyond =
      P.Terms.lessEqual(P.L.constant(From), P.Overflow.ideal(Part));
  if (From > 1 && valueOf(Part, Failing) >= From &&
      P.Prover
          .solve(P.Terms.all({P.reached(), P.Overflow.fits(Broken), Beyond,
                              P.Terms.negate(P.Overflow.ideal(Broken))}))
          .isRefuted()) {
    Relation = Part;
    RelationFrom = From;
  }
}

/// Whether the limit is kept for some other ordinary value of \p S.
bool Blame::matters(const Term *S) const {
  if (S->Unknown->IsFlag || Each.IsOfKernel)
    return true;
  Assignment Other = Failing;
  return any_of(std::array<Int, 4>{1, 2, 32, 2 * Failing.lookup(S)},
                [&](Int Value) {
                  Other[S] = Value;
                  return !evaluate(Broken, Other).is(1);
                });
}

/// Whether it fails for each value of Main in \p R, with the others as they
/// are.
bool Blame::failsThroughout(Range R) const {
  const Term *Others =
      P.Terms.both(P.In.Given, fixed(P, Failing, [&](const Term *S) {
                     // How often a loop has run follows from the inputs.
                     return S != Main && !(S->Unknown->Source == Symbol::Turn &&
                                           S->Unknown->Constraint);
                   }));
  const Term *Fails = P.Terms.both(P.L.Path, Each.Broken);
  return P.Prover
      .solve(P.Terms.all({Others, P.Terms.within(Main, R), P.Fits,
                          P.Overflow.fits(Fails),
                          P.Terms.negate(P.Overflow.ideal(Fails))}))
      .isRefuted();
}

std::string Blame::is(const Term *S) const {
  const Int Value = Failing.lookup(S);
  if (S->Unknown->IsNullTest)
    return "'" + S->Unknown->Name.substr(1) +
           (Value ? "' is null" : "' is not null");
  return "'" + toString(S) + "' is " +
         (S->Type == BoolType ? (Value ? "true" : "false") : withCommas(Value));
}

std::string Blame::choices() const {
  std::vector<std::string> Parts;
  for (const Term *S : Choosing)
    Parts.push_back(is(S));
  return joinWords(Parts);
}

std::string Blame::describe(const Solution &Passing,
                            std::optional<InputBound> &Supports) const {
  if (Relation) {
    Supports = {toString(Relation), int64_t(RelationFrom - 1),
                /*IsLeast=*/false, choices()};
    return "'" + Supports->Input + "' is " + withCommas(RelationFrom) +
           " or more";
  }

  std::vector<std::string> Parts, Others;
  for (const Term *S : All)
    if (S != Main && (Deciding.contains(S) || Choosing.contains(S))) {
      Others.push_back(is(S));
      if (Deciding.contains(S) && matters(S))
        Parts.push_back(is(S));
    }
  const Int Last =
      P.Prover
          .rangeOf(Main, P.Terms.both(P.In.InRange, P.Overflow.ideal(P.L.Path)))
          .Hi;
  const Int Value = Failing.lookup(Main),
            Control = Passing.exists() ? Passing.Values.lookup(Main) : 0;
  const std::string Name = toString(Main);
  const bool IsSize = !Main->Unknown->IsFlag;
  if (IsSize && Value > 1 &&
      (Each.grows() || failsThroughout({Value, MaxSize})))
    Parts.push_back(is(Main) + " or more");
  else if (IsSize && Value > 1 && Value < Last && Last < MaxSize &&
           failsThroughout({Value, Last}))
    Parts.push_back("'" + Name + "' is from " + withCommas(Value) + " to " +
                    withCommas(Last));
  else if (Value == 1 && Control > 2 && failsThroughout({1, Control - 1}))
    Parts.push_back("'" + Name + "' is " + withCommas(Control - 1) +
                    " or less");
  else
    Parts.push_back(is(Main) +
                    (Each.IsOfKernel && IsSize ? ", for example" : ""));

  const bool IsTooSmall = hasTrait(Each.Rule, Rule::TooSmall);
  if (IsSize && (!Each.IsOfKernel || Each.grows()) &&
      (IsTooSmall ? Control > Value : Value > 1))
    Supports = {Name, int64_t(IsTooSmall ? Control : Value - 1), IsTooSmall,
                joinWords(Others)};
  return joinWords(Parts);
}

} // namespace launchlint
