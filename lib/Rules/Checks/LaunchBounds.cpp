//===- LaunchBounds.cpp - The rule launch-bounds --------------------------===//

#include "Engine/Launch.h"

namespace launchlint {

static void addRequiredBlock(const Launch &L, Extent Required,
                             std::vector<Limit> &Limits) {
  const Term *Matches = L.constant(1);
  for (unsigned I = 0; I < 3; ++I)
    Matches = L.Terms.both(Matches,
                           L.Terms.equal(L.Block[I], L.constant(Required[I])));
  Limit Shape = L.threadsAtMost(Required[0] * Required[1] * Required[2]);
  Shape.Broken =
      L.Terms.both(L.Terms.negate(Matches), L.Terms.truth(L.Threads));
  std::string Size = "(" + withCommas(Required[0]) + ", " +
                     withCommas(Required[1]) + ", " + withCommas(Required[2]) +
                     ")";
  Shape.Is = "this block has {value} threads, " + L.kernelName() +
             " takes only a block of " + Size;
  Shape.Can =
      "the block is not the " + Size + " that " + L.kernelName() + " takes";
  Shape.Advice = "launch with that block, or with a block of 1";
  Shape.Notes = {{L.kernel()->Where, "'__block_size__' is declared here"}};
  Shape.Repair = [=](Sample &S, int64_t) { S.Block = Required; };
  Shape.Mendable.reset();
  Shape.MayBeError = !L.Fact.OneOfSeveralKernels;
  Limits.push_back(std::move(Shape));
}

void addLaunchBounds(const Launch &L, std::vector<Limit> &Limits) {
  const Kernel *K = L.kernel();
  if (!L.isLaunch())
    return;
  if (K && K->LeastMaxThreads && L.Threads->Bounds.Hi <= *K->LeastMaxThreads)
    return;
  if (K ? K->BlockLimitUnknown : L.On.Context.Facts.HasKernelAttributes) {
    Limits.emplace_back().Unknown =
        K ? "the launch bounds of " + L.kernelName() +
                " are not known in the host pass"
          : "the kernel is not known, and some kernels here have launch bounds";
    return;
  }
  if (K && K->RequiredBlock)
    addRequiredBlock(L, *K->RequiredBlock, Limits);
  if (!K || !K->MaxThreads)
    return;
  Limit Bound = L.threadsAtMost(*K->MaxThreads);
  Bound.Is = "this block has {value} threads, the launch bounds of " +
             L.kernelName() + " allow {limit}";
  Bound.Can =
      "the block exceeds the {limit} threads that the launch bounds of " +
      L.kernelName() + " allow";
  Bound.Advice = "take the block's size and the bound from one constant";
  Bound.Notes = {{K->Where, "'__launch_bounds__' is declared here"}};
  Bound.MayBeError = !L.Fact.OneOfSeveralKernels;
  Limits.push_back(std::move(Bound));
}

} // namespace launchlint
