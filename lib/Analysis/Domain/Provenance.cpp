//===- Provenance.cpp - What the trail of a value tells -------------------===//

#include "Provenance.h"
#include "launchlint/Policy/Budgets.h"

using namespace llvm;

namespace launchlint {

/// Whether the value was last stored during or after the call \p Frame.
static bool storedSince(const Step *S, unsigned Frame) {
  while (S && S->What == Step::Access)
    S = S->From;
  return S && S->What == Step::Variable && S->Frame >= Frame;
}

/// Visits the steps through which a value was only copied. A value that was
/// read out of an object came the way of that object, unless \p Frame stored it
/// there.
static void forEachCopy(const Step *Trail, unsigned Frame,
                        function_ref<void(const Step &)> Visit) {
  SmallSetVector<const Step *, 16> Seen;
  SmallVector<const Step *> Work = {Trail};
  while (!Work.empty() && !MaxTrailCopies.isUsedUpBy(Seen.size())) {
    const Step *S = Work.pop_back_val();
    if (!S || S->What == Step::Computation || !Seen.insert(S))
      continue;
    Work.push_back(S->From);
    if (S->What != Step::Access)
      Visit(*S);
    else if (!storedSince(S->From, Frame))
      Work.push_back(S->Other);
  }
}

const Step *enteredUnchanged(const Step *Trail, unsigned Frame) {
  const Step *Found = nullptr;
  forEachCopy(Trail, Frame, [&](const Step &S) {
    if (S.What == Step::Parameter && S.Frame == Frame)
      Found = &S;
  });
  return Found;
}

SmallVector<const Step *> copiesOf(const Step *Trail) {
  SmallVector<const Step *> Copies;
  forEachCopy(Trail, UINT_MAX, [&](const Step &S) { Copies.push_back(&S); });
  return Copies;
}

static const Step *lastComputation(const Step *S) {
  while (S && S->What != Step::Computation)
    S = S->From;
  return S;
}

const Term *roundingDivisor(const Step *Trail) {
  const Step *Last = lastComputation(Trail);
  if (!Last)
    return nullptr;
  const Step *Inner = lastComputation(Last->From);
  auto IsSum = [](const Step *S) {
    return S && (S->Operation == Op::Add || S->Operation == Op::Sub);
  };
  // The sum must be written in the division, and not be some earlier size.
  if (Last->Divisor && IsSum(Last->From))
    return Last->Divisor;
  if ((Last->Operation == Op::Add || Last->Operation == Op::Ceil) && Inner)
    return Inner->Divisor;
  return nullptr;
}

} // namespace launchlint
