//===- Registers.cpp - The rule registers ---------------------------------===//

#include "Engine/Launch.h"
#include "launchlint/Device/Occupancy.h"

namespace launchlint {

void addRegisters(const Launch &L, std::vector<Limit> &Limits) {
  std::optional<KernelResources> Used = L.On.resources(L.Fact.Of);
  if (!Used)
    return;
  int64_t Fitting = maxThreadsForRegisters(L.GPU, Used->Registers);
  if (int64_t Sure = maxThreadsForRegisters(L.GPU, Used->MostRegisters);
      Sure < Fitting && Sure < L.Threads->Bounds.Hi &&
      L.Threads->Bounds.Lo <= Fitting)
    Limits.emplace_back().Unknown = "the log has several kernels named " +
                                    L.kernelName() +
                                    ", and one has too many registers";
  if (Fitting == L.GPU.MaxThreads)
    return;
  std::string Each = withCommas(Used->Registers) + " registers";
  Limit Room = L.threadsAtMost(Fitting);
  Room.Is = "this block has {value} threads of " + Each +
            " each, {allows} {limit} such threads";
  Room.Can =
      "the block exceeds the {limit} threads that fit at " + Each + " each";
  Room.Advice =
      "use a smaller block, or give the kernel '__launch_bounds__' so that "
      "the compiler takes fewer registers";
  Room.Notes = {{L.kernel()->Where, "ptxas gave " + L.kernelName() + " " +
                                        Each + " a thread; a block has " +
                                        withCommas(L.GPU.RegistersPerBlock) +
                                        " in all"}};
  Room.MayBeError = !L.Fact.OneOfSeveralKernels &&
                    !L.On.Context.Options.Resources->mayBeStale();
  Limits.push_back(std::move(Room));
}

} // namespace launchlint
