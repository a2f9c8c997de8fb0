//===- CollectUnguarded.cpp - Accesses that no test keeps in range --------===//

#include "IndexingCollector.h"
#include "launchlint/Symbolic/Polynomial.h"

using namespace llvm;

namespace launchlint {

int64_t IndexingCollector::elementsAfter(const Term *Index, const Work &W) {
  const Term *Rest = expand(Terms, Terms.sub(W.Offset, Index));
  if (!indicesIn(Rest).empty() || slides(Rest))
    return 0;
  const Term *Ahead = furthest(Rest, Terms.constant(1));
  return Ahead->isConstant() && IntType.range().contains(Ahead->value())
             ? Ahead->value() + W.Lanes - 1
             : 0;
}

void IndexingCollector::noteUnguarded(Conditions Path, const Work &W,
                                      unsigned Axis) {
  const Term *Block = Found.BlockIdx[Axis];
  if (W.Where.isInvalid() || W.Offset->Opaque || !occursIn(Block, W.Offset) ||
      !neverFalls(W.Offset))
    return;
  // The threads of a block most often go along its own axis.
  auto IsInOffset = [&](const Term *S) { return occursIn(S, W.Offset); };
  const Term *Thread = Found.ThreadIdx[Axis];
  if (!IsInOffset(Thread)) {
    if (count_if(Found.ThreadIdx, IsInOffset) != 1 ||
        count_if(Found.BlockIdx, IsInOffset) != 1)
      return;
    Thread = *find_if(Found.ThreadIdx, IsInOffset);
  }
  UnguardedAccess New = {
      {}, Axis, inFirstTurns(W.Offset), Terms.constant(1), W.IsStore};
  for (const Term *Test : Path) {
    // What is not known may be the very test.
    if (Test->Opaque)
      return;
    if (!occursIn(Block, Test)) {
      if (occursIn(Thread, Test))
        return;
      New.When = Terms.both(New.When, inFirstTurns(Test));
      continue;
    }
    const auto Bounded = asBound(Test);
    if (New.Bound || !Bounded || inFirstTurns(Test) != Test)
      return;
    std::tie(New.Index, New.Bound) = *Bounded;
    New.Further = elementsAfter(New.Index, W);
    if (New.Further < 1)
      return;
  }
  // One of each kind is enough: a write if there is one, and the longest.
  auto Same = find_if(Found.Unguarded, [&](const UnguardedAccess &Other) {
    return Other.Axis == Axis && !Other.Bound == !New.Bound;
  });
  if (Same == Found.Unguarded.end())
    Same = Found.Unguarded.emplace(Same);
  else if (std::pair(Same->Further, Same->IsStore) >=
           std::pair(New.Further, New.IsStore))
    return;
  New.ThreadAxis = find(Found.ThreadIdx, Thread) - Found.ThreadIdx.begin();
  New.Where = Unit.locate(W.Where);
  *Same = std::move(New);
}

void IndexingCollector::findOtherTests() {
  for (UnguardedAccess &Access : Found.Unguarded)
    for (const auto &[Test, Where] : reverse(Comparisons))
      for (const Term *Outcome : {Test, Terms.negate(Test)})
        if (const auto Bounded = asBound(Outcome);
            Bounded && !Bounded->second->isConstant() &&
            occursIn(Found.BlockIdx[Access.Axis], Bounded->first))
          Access.TestedAt = Unit.locate(Where);
}

} // namespace launchlint
