//===- OpaqueTests.cpp - Which values code out of sight has looked at -----===//

#include "OpaqueTests.h"
#include "launchlint/Policy/Budgets.h"

using namespace llvm;

namespace launchlint {

/// Smaller constants are too common to tell anything by being equal.
static constexpr Int DistinctiveConstant = 65;

void OpaqueTests::forEachStep(const Step *Trail, bool Holders,
                              function_ref<void(const Step &)> Visit) {
  ++Walks;
  SmallVector<const Step *, MaxTrailSteps.Limit> Steps;
  auto Reach = [&](const Step *S) {
    if (S && std::exchange(S->LastWalk, Walks) != Walks &&
        !MaxTrailSteps.isUsedUpBy(Steps.size()))
      Steps.push_back(S);
  };
  Reach(Trail);
  for (unsigned I = 0; I < Steps.size(); ++I) {
    const Step &S = *Steps[I];
    Visit(S);
    Reach(S.From);
    if (Holders || S.What != Step::Access)
      Reach(S.Other);
  }
}

void OpaqueTests::add(unsigned Family, unsigned &List) {
  if (!List) {
    List = Lists.size();
    Lists.push_back({Family});
  } else if (Lists[List].back() != Family) {
    Lists[List].push_back(Family);
  }
}

void OpaqueTests::addNumber(unsigned Family, Value V) {
  if (V->Scalar->isConstant() && V->Scalar->value() >= DistinctiveConstant)
    add(Family, Testers[V->Scalar]);
  // All sizes read as `p ? p->n : 0` share the test of p, and nothing else.
  for (const Term *S : symbolsOf(V->Scalar))
    if (S->Unknown->Source != Symbol::Device && !S->Unknown->IsNullTest)
      add(Family, Testers[S]);
  forEachStep(V.Trail, /*Holders=*/false,
              [&](const Step &S) { add(Family, S.Testers); });
}

void OpaqueTests::add(unsigned Family, Value V, bool Deep) {
  IsCollected.resize(std::max(IsCollected.size(), Family + 1));
  if (V->is(Datum::Pointer) ||
      (Deep && V->is(Datum::Unknown) && V->Source->Pointee))
    V = Mem.load(V);
  forEachPart(V, [&](Value Part) {
    if (Part->is(Datum::Number))
      addNumber(Family, Part);
    else if (Part->is(Datum::Unknown) && Part->Source->Contents && Deep)
      add(Family, Part->Source->Contents, Deep);
    else if (Part->is(Datum::Unknown) && (Deep || Part->Source->Scalar))
      Part->Source->TestedBy.push_back(Family);
  });
}

void OpaqueTests::noteComparison(Value A, Value B) {
  for (auto [This, Other] : {std::pair(A, B), std::pair(B, A)})
    if (const Symbol *Opaque = Other->Scalar->Opaque)
      add(Opaque->Family, This);
}

void OpaqueTests::inherit(unsigned Family, Value V) {
  IsCollected.resize(std::max(IsCollected.size(), Family + 1));
  if (V->is(Datum::Pointer))
    V = Mem.load(V);
  if (isOpaque(V))
    Heirs[V->Source->Meaning.Family].push_back(Family);
}

void OpaqueTests::annotate(Quantity &Q, const Step *Trail) {
  auto Collect = [&](ArrayRef<unsigned> Families) {
    for (unsigned Family : Families)
      if (!IsCollected.test(Family)) {
        IsCollected.set(Family);
        Q.TestedBy.push_back(Family);
      }
  };
  Collect(Lists[Testers.lookup(Q.Value)]);
  for (const Term *S : symbolsOf(Q.Value)) {
    Collect(Lists[Testers.lookup(S)]);
    for (const Origin *O = S->Unknown->IsNullTest ? nullptr
                                                  : Values.originOf(S);
         O; O = O->Parent)
      Collect(O->TestedBy);
  }
  forEachStep(Trail, /*Holders=*/false, [&](const Step &S) {
    Collect(Lists[S.Testers]);
    Q.Guessed |= S.Guessed;
  });
  for (unsigned I = 0; I < Q.TestedBy.size(); ++I)
    if (auto It = Heirs.find(Q.TestedBy[I]); It != Heirs.end())
      Collect(It->second);
  for (unsigned Family : Q.TestedBy)
    IsCollected.reset(Family);
}

} // namespace launchlint
