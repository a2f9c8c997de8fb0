//===- Limits.cpp - Says which limit a refused launch broke ---------------===//
//
// Each check may assume that those before it in `findBrokenLimit` passed.
//
//===----------------------------------------------------------------------===//

#include "Library/Limits.h"
#include "Library/Driver.h"
#include "Shared/Text.h"

using namespace launchlint::record;
using cuda::DeviceAttribute;
using cuda::KernelAttribute;

using Broken = std::optional<std::string>;

static constexpr int WarpSize = 32;
/// A warp gets registers in multiples of this.
static constexpr int RegisterUnit = 256;
/// An SM's registers are divided evenly among this many schedulers.
static constexpr int SchedulersPerSM = 4;
/// The most blocks in a cluster on every GPU that has clusters.
static constexpr int PortableClusterSize = 8;

static uint64_t volume(const Dim3 &Size) {
  return uint64_t{Size[0]} * Size[1] * Size[2];
}

static bool exceeds(uint64_t Value, std::optional<int> Limit) {
  return Limit && Value > static_cast<uint64_t>(*Limit);
}

static std::string limitIs(uint64_t Limit) {
  return ", and the limit is " + withCommas(Limit);
}

static std::string axisIs(const std::string &Name, const Dim3 &Size, int Axis) {
  return Name + "." + "xyz"[Axis] + " is " + withCommas(Size[Axis]);
}

static Broken checkAxes(const char *Name, const Dim3 &Size,
                        DeviceAttribute LimitOfX) {
  for (int Axis = 0; Axis < 3; ++Axis) {
    if (Size[Axis] == 0)
      return axisIs(Name, Size, Axis) + ", and it must be at least 1";
    if (auto Limit = deviceAttribute(LimitOfX, Axis);
        exceeds(Size[Axis], Limit))
      return axisIs(Name, Size, Axis) + limitIs(*Limit);
  }
  return std::nullopt;
}

static Broken checkBlock(const Launch &Refused, const LoadedKernel &) {
  return checkAxes("block", Refused.Block, DeviceAttribute::MaxBlockX);
}

static Broken checkGrid(const Launch &Refused, const LoadedKernel &) {
  return checkAxes("grid", Refused.Grid, DeviceAttribute::MaxGridX);
}

static int threadsThatRegistersAllow(int Registers) {
  int Units = (Registers * WarpSize + RegisterUnit - 1) / RegisterUnit;
  int Warps = deviceAttribute(DeviceAttribute::MaxRegisters).value_or(0) /
              (Units * RegisterUnit);
  return Warps / SchedulersPerSM * SchedulersPerSM * WarpSize;
}

static Broken checkThreads(const Launch &Refused, const LoadedKernel &Kernel) {
  uint64_t Threads = volume(Refused.Block);
  std::string Has = "the block has " + withCommas(Threads) + " threads";
  if (auto Limit = deviceAttribute(DeviceAttribute::MaxThreads);
      exceeds(Threads, Limit))
    return Has + limitIs(*Limit);

  // The driver gives one limit for the kernel, whichever of two causes it has.
  auto Limit = Kernel.attribute(KernelAttribute::MaxThreads);
  if (!exceeds(Threads, Limit))
    return std::nullopt;
  int Registers = Kernel.attribute(KernelAttribute::Registers).value_or(0);
  if (Registers > 0 && threadsThatRegistersAllow(Registers) <= *Limit)
    return Has + limitIs(*Limit) + " for a kernel that uses " +
           withCommas(Registers) + " registers";
  return Has + limitIs(*Limit) + " by the kernel's launch bounds";
}

static Broken checkSharedMemory(const Launch &Refused,
                                const LoadedKernel &Kernel) {
  auto Limit = Kernel.attribute(KernelAttribute::MaxDynamicSharedBytes);
  if (!exceeds(Refused.SharedBytes, Limit))
    return std::nullopt;
  int Static = Kernel.attribute(KernelAttribute::StaticSharedBytes).value_or(0);
  std::string Text = "dynamic shared memory is " +
                     withCommas(Refused.SharedBytes) + " bytes" +
                     limitIs(*Limit);
  if (Static > 0)
    Text += " beside " + withCommas(Static) + " static bytes";

  int Most = deviceAttribute(DeviceAttribute::MaxSharedBytesOptIn).value_or(0);
  if (Most - Static <= *Limit)
    return Text;
  bool HasOptedIn =
      deviceAttribute(DeviceAttribute::MaxSharedBytes) != *Limit + Static;
  return Text +
         (HasOptedIn ? " by the kernel's opt-in" : " without an opt-in") +
         "; cudaFuncAttributeMaxDynamicSharedMemorySize can raise it to " +
         withCommas(Most - Static);
}

static Broken checkClusterShape(const Dim3 &Cluster, const Dim3 &Grid) {
  for (int Axis = 0; Axis < 3; ++Axis) {
    if (Cluster[Axis] == 0)
      return axisIs("cluster", Cluster, Axis) + ", and it must be at least 1";
    if (Grid[Axis] % Cluster[Axis])
      return axisIs("grid", Grid, Axis) +
             ", and it must be a multiple of the cluster's " +
             withCommas(Cluster[Axis]);
  }
  return std::nullopt;
}

static Broken checkCluster(const Launch &Refused, const LoadedKernel &Kernel) {
  Dim3 Required;
  for (int Axis = 0; Axis < 3; ++Axis)
    Required[Axis] =
        Kernel.attribute(KernelAttribute::ClusterX, Axis).value_or(0);
  Dim3 Cluster = Refused.Cluster.value_or(Required);
  if (Cluster == Dim3{}) {
    if (Kernel.attribute(KernelAttribute::NeedsCluster).value_or(0))
      return "the launch has no cluster size, and the kernel requires one";
    return std::nullopt;
  }
  if (Required != Dim3{} && Cluster != Required)
    return "the cluster is " + spell(Cluster) + ", and the kernel requires " +
           spell(Required);
  if (Broken Shape = checkClusterShape(Cluster, Refused.Grid))
    return Shape;

  uint64_t Blocks = volume(Cluster);
  std::string Has = "the cluster has " + withCommas(Blocks) + " blocks";
  if (Blocks > PortableClusterSize &&
      Kernel.attribute(KernelAttribute::AllowsLargeCluster) == 0)
    return Has + limitIs(PortableClusterSize) +
           " without cudaFuncAttributeNonPortableClusterSizeAllowed";
  if (auto Limit = Kernel.largestCluster(); exceeds(Blocks, Limit))
    return Has + limitIs(*Limit);
  return std::nullopt;
}

static Broken checkCooperative(const Launch &Refused,
                               const LoadedKernel &Kernel) {
  if (!Refused.IsCooperative)
    return std::nullopt;
  auto Resident = Kernel.residentBlocks(volume(Refused.Block));
  auto SMs = deviceAttribute(DeviceAttribute::SMCount);
  if (!Resident || !SMs || !exceeds(volume(Refused.Grid), *Resident * *SMs))
    return std::nullopt;
  return "the cooperative grid has " + withCommas(volume(Refused.Grid)) +
         " blocks" + limitIs(*Resident * *SMs) + " (" + withCommas(*Resident) +
         " on each of " + withCommas(*SMs) + " SMs)";
}

Broken launchlint::record::findBrokenLimit(const Launch &Refused) {
  LoadedKernel Kernel(Refused);
  for (auto *Check : {checkBlock, checkGrid, checkThreads, checkSharedMemory,
                      checkCluster, checkCooperative})
    if (Broken Limit = Check(Refused, Kernel))
      return Limit;
  return std::nullopt;
}

const char *launchlint::record::refusalName(int Error, cuda::Domain Domain) {
  static constexpr struct {
    int Error;
    const char *InRuntime;
    const char *InDriver;
  } Names[] = {
      {cuda::InvalidValue, "cudaErrorInvalidValue", "CUDA_ERROR_INVALID_VALUE"},
      {cuda::InvalidConfiguration, "cudaErrorInvalidConfiguration", nullptr},
      {cuda::OutOfResources, "cudaErrorLaunchOutOfResources",
       "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES"},
      {cuda::CooperativeTooLarge, "cudaErrorCooperativeLaunchTooLarge",
       "CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE"},
      {cuda::InvalidClusterSize, "cudaErrorInvalidClusterSize",
       "CUDA_ERROR_INVALID_CLUSTER_SIZE"},
  };
  for (const auto &Name : Names)
    if (Name.Error == Error)
      return Domain == cuda::Domain::Runtime ? Name.InRuntime : Name.InDriver;
  return nullptr;
}
