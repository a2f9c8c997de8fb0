// Stands in for libcuda.so.1.

#include "FakeCuda.h"
#include <dlfcn.h>
#include <stdlib.h>

struct CallbackData {
  int HasReturned;
  const char *Name;
  const void *Arguments;
  const int *Result;
  const char *KernelName;
  void *Context;
  unsigned ContextId;
};

static thread_local int NextError;
static int Capability = 90;
static unsigned ContextId = 1;

static int answer(int *Place, int Value) {
  *Place = Value;
  return 0;
}

static int takeError() {
  int Error = NextError;
  NextError = 0;
  return Error;
}

extern "C" {
void (*Profiler)(Domain, unsigned, const void *);

void failNextWith(int Error) { NextError = Error; }

void switchGPU(int To) {
  Capability = To;
  ++ContextId;
}

int cuInit() {
  [[maybe_unused]] static const int Injected = [] {
    const char *Path = getenv("CUDA_INJECTION64_PATH");
    void *Library = Path ? dlopen(Path, RTLD_NOW) : nullptr;
    return Library ? ((int (*)())dlsym(Library, "InitializeInjection"))() : 0;
  }();
  return 0;
}

void announce(Domain Group, unsigned Id, const void *Arguments,
              const int *Result, const char *KernelName) {
  cuInit();
  CallbackData Data{Result != nullptr, Id == 116 ? "cuLaunchGrid" : "call",
                    Arguments,         Result,
                    KernelName,        nullptr,
                    ContextId};
  if (Profiler)
    Profiler(Group, Id, &Data);
}

int driverCall(unsigned Id, const void *Arguments, const char *KernelName) {
  if (!Id)
    return takeError();
  announce(Driver, Id, Arguments, nullptr, KernelName);
  int Result = takeError();
  if (!Result && Id == 307 && ((const Node *)Arguments)->Grid.Y > 65535)
    Result = 1;
  announce(Driver, Id, Arguments, &Result, KernelName);
  return Result;
}

int cuLaunchKernel(Kernel *Function, Dim Grid, Dim Block, unsigned Shared) {
  Node Arguments{Function, Grid, Block, Shared};
  return driverCall(307, &Arguments, Function->Name);
}

int cuDriverGetVersion(int *Version) {
  const char *Given = getenv("FAKE_DRIVER_VERSION");
  return answer(Version, Given ? atoi(Given) : 13000);
}

int cuCtxGetDevice(int *Device) { return answer(Device, 0); }

int cuDeviceGetAttribute(int *Value, int Id) {
  const int Values[][2] = {{1, 1024},
                           {2, 1024},
                           {3, 1024},
                           {4, 64},
                           {5, 2147483647},
                           {6, 65535},
                           {7, 65535},
                           {8, 49152},
                           {12, 65536},
                           {16, 132},
                           {75, Capability / 10},
                           {76, Capability % 10},
                           {97, 232448}};
  for (const auto &Known : Values)
    if (Known[0] == Id)
      return answer(Value, Known[1]);
  return 1;
}

int cuFuncGetAttribute(int *Value, int Id, Kernel *K) {
  if (K->Function)
    return 400;
  const int Values[][2] = {{0, K->MaxThreads},         {1, K->StaticShared},
                           {4, K->Registers},          {8, K->MaxDynamicShared},
                           {10, K->NeedsCluster},      {11, K->Cluster[0]},
                           {12, K->Cluster[1]},        {13, K->Cluster[2]},
                           {14, K->AllowsLargeCluster}};
  for (const auto &Known : Values)
    if (Known[0] == Id)
      return answer(Value, Known[1]);
  return 1;
}

int cuKernelGetFunction(Kernel **Function, Kernel *K) {
  *Function = K->Function;
  return 0;
}

int cuFuncGetName(const char **Name, Kernel *K) {
  *Name = K->Name;
  return 0;
}

int cuOccupancyMaxActiveBlocksPerMultiprocessor(int *Blocks, Kernel *,
                                                int Threads) {
  return answer(Blocks, 2048 / Threads);
}

int cuOccupancyMaxPotentialClusterSize(int *Blocks) {
  return answer(Blocks, 16);
}
}
