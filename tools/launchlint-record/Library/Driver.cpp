//===- Driver.cpp - Questions to the CUDA driver --------------------------===//

#include "Library/Driver.h"
#include <dlfcn.h>

using namespace launchlint::record;

/// Calls a function of the driver that answers through its first argument.
template <typename Answer, typename... Arguments>
static std::optional<Answer> ask(const char *Name, Arguments... Values) {
  static void *const Driver = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD);
  auto *Function = reinterpret_cast<int (*)(Answer *, Arguments...)>(
      Driver ? dlsym(Driver, Name) : nullptr);
  Answer Result{};
  if (!Function || Function(&Result, Values...) != cuda::Success)
    return std::nullopt;
  return Result;
}

std::optional<int> launchlint::record::driverVersion() {
  return ask<int>("cuDriverGetVersion");
}

std::optional<int>
launchlint::record::deviceAttribute(cuda::DeviceAttribute Attribute, int Axis) {
  std::optional<int> Device = ask<int>("cuCtxGetDevice");
  if (!Device)
    return std::nullopt;
  return ask<int>("cuDeviceGetAttribute", static_cast<int>(Attribute) + Axis,
                  *Device);
}

LoadedKernel::LoadedKernel(const Launch &Seen) : Seen(Seen) {
  if (!Seen.HasDriverHandle)
    return;
  // A launch takes a context's function or a library's kernel, but the
  // questions take only the first.
  Function = Seen.Kernel;
  if (!attribute(cuda::KernelAttribute::Registers))
    Function =
        ask<void *>("cuKernelGetFunction", Seen.Kernel).value_or(nullptr);
}

std::string LoadedKernel::name() const {
  const char *Name = Seen.KernelName;
  if (!Name && Function)
    Name = ask<const char *>("cuFuncGetName", Function).value_or(nullptr);
  return Name ? Name : "";
}

std::optional<int> LoadedKernel::attribute(cuda::KernelAttribute Attribute,
                                           int Axis) const {
  if (!Function)
    return std::nullopt;
  return ask<int>("cuFuncGetAttribute", static_cast<int>(Attribute) + Axis,
                  Function);
}

std::optional<int> LoadedKernel::residentBlocks(int Threads) const {
  if (!Function)
    return std::nullopt;
  return ask<int>("cuOccupancyMaxActiveBlocksPerMultiprocessor", Function,
                  Threads, static_cast<size_t>(Seen.SharedBytes));
}

std::optional<int> LoadedKernel::largestCluster() const {
  if (!Function)
    return std::nullopt;
  cuda::LaunchConfig Config{Seen, nullptr, nullptr, 0};
  return ask<int>("cuOccupancyMaxPotentialClusterSize", Function, &Config);
}
