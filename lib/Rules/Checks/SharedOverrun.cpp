//===- SharedOverrun.cpp - The rule shared-overrun ------------------------===//

#include "Engine/BoundKernel.h"
#include "Engine/Witness.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

/// Offers to turn a count of elements into bytes, if that is enough.
static void multiplyBySize(Problem &P, const SharedAccess &Access,
                           const Term *IsMade, const Term *End, Finding &F) {
  const Argument &Written = P.L.Fact.Written.Shared;
  TermFactory &Terms = P.Terms;
  const Term *Bytes = Terms.mul(P.L.Shared, P.L.constant(Access.ElementBytes));
  if (Access.ElementType.empty() || !Written.Range.isValid() ||
      !P.Prover
           .solve(Terms.both(P.reached(), P.Overflow.ideal(Terms.both(
                                              IsMade, Terms.less(Bytes, End)))))
           .isRefuted())
    return;
  const bool IsPlain = all_of(Written.Text, [](char C) {
    return isAlnum(C) || StringRef("_.* ").contains(C);
  });
  F.Fixes = {
      {"give the size in bytes",
       {{Written.Range, (IsPlain ? Written.Text : "(" + Written.Text + ")") +
                            " * sizeof(" + Access.ElementType + ")"}}}};
}

static void describeDynamic(const Launch &L, const SharedAccess &Access,
                            Limit &Each) {
  Each.Sources = {&L.Fact.Shared};
  Each.Subject = "the dynamic shared memory";
  Each.Can = L.kernelName() + " overruns its dynamic shared memory";
  Each.Is = L.kernelName() + " touches {value} bytes of dynamic shared memory, "
                             "and the launch gives {limit}";
  Each.Notes = {{Access.Where, "this needs {value} bytes for " + Access.Array +
                                   ", and the launch gives {limit}"}};
  Each.Advice = "the third argument of the launch is in bytes, and must cover "
                "every 'extern __shared__' array";
  if (L.Shared->is(0))
    Each.Can = Each.Is = L.kernelName() + " uses dynamic shared memory, and "
                                          "the launch gives it none";
}

static void describeFixed(const BoundKernel &K, const SharedAccess &Access,
                          Limit &Each) {
  const Launch &L = K.L;
  Each.About = LaunchPart::Block;
  for (unsigned I = 0; I < 3 && Each.Sources.empty(); ++I)
    if (occursIn(K.Indexing.ThreadIdx[I], Access.End) ||
        occursIn(K.Indexing.BlockDim[I], Access.End)) {
      Each.Sources = {&L.Fact.Block[I]};
      Each.Subject = std::string("block.") + AxisLetters[I];
    }
  Each.Can = Each.Is =
      L.kernelName() + " overruns " + Access.Array + " in shared memory";
  Each.Notes = {{Access.Where, "this needs {value} bytes, and " + Access.Array +
                                   " has {limit}"}};
  Each.Advice = "launch no more threads than the array was sized for, or make "
                "it dynamic";
}

void addSharedOverrun(BoundKernel &K, std::vector<Limit> &Limits) {
  const Launch &L = K.L;
  TermFactory &Terms = L.Terms;
  SmallVector<const Term *, 4> Sizes(L.Block.begin(), L.Block.end());
  Sizes.push_back(L.Shared);
  for (const SharedAccess &Access : K.Indexing.Accesses) {
    const Term *End = K.bind(Access.End), *When = K.bind(Access.When);
    const Term *Room = Access.Capacity ? L.constant(Access.Capacity) : L.Shared;
    // Of an index that is loaded, it is known only that it takes an element.
    if (End->Bounds.Hi <= Room->Bounds.Lo || When->is(0) ||
        (End->is(Access.ElementBytes) && !Room->isConstant()))
      continue;
    const Term *IsMade =
        Terms.both(K.isThread({Access.When, Access.End}), When);

    // Sizes that leave no bytes most often leave no data to index them by.
    const Term *HasRoom = Room->isConstant() || End->has(Symbol::Turn)
                              ? L.constant(1)
                              : Terms.truth(Room);

    Limit Each;
    Each.Value = End;
    Each.Allowed = Room;
    Each.Broken = Terms.all({IsMade, HasRoom, Terms.less(Room, End)});
    if (!Room->is(0)) {
      if (!K.follows(End, Sizes))
        continue;
      // If an argument keeps the access in range, the caller is to be trusted.
      for (const Term *Test : conjunctsOf(When))
        if (any_of(symbolsOfKind(Test, Symbol::Turn),
                   [&](const Term *S) { return occursIn(S, End); }) &&
            none_of(K.Indexing.BlockIdx, [&](const Term *S) {
              return occursIn(S, Test) && !occursIn(S, End);
            }))
          for (const Term *Side :
               (Test->Kind == Op::Not ? (*Test)[0] : Test)->Operands)
            if (!K.follows(Side, Sizes))
              Each.Broken = L.constant(0);
    }
    // Sizes are multiples of a vector, where a part of one is all that lacks.
    if (Access.ElementType.empty() && Access.ElementBytes > 1)
      Each.OnlyIf = Terms.lessEqual(
          Terms.add(Room, L.constant(Access.ElementBytes)), End);
    if (Access.Capacity) {
      describeFixed(K, Access, Each);
    } else {
      describeDynamic(L, Access, Each);
      Each.Finish = [&Access, IsMade,
                     End](Problem &P, const Assignment &Failing, Finding &F) {
        if (valueOf(End, Failing) ==
            valueOf(P.L.Shared, Failing) * Access.ElementBytes)
          multiplyBySize(P, Access, IsMade, End, F);
      };
    }
    // A fixed array that no thread's index selects in is not the launch's
    // fault.
    if (!Each.Sources.empty())
      Limits.push_back(std::move(Each));
  }
}

} // namespace launchlint
