// Stands in for the CUDA runtime, shared or static.

#include "FakeCuda.h"

// Like the real runtime, a call has one frame of its own around the callbacks.
__attribute__((always_inline)) static inline int
call(unsigned Id, const void *Arguments, unsigned DriverId,
     const void *DriverArguments, const char *KernelName) {
  announce(Runtime, Id, Arguments, nullptr, KernelName);
  int Result = driverCall(DriverId, DriverArguments, KernelName);
  announce(Runtime, Id, Arguments, &Result, KernelName);
  return Result;
}

__attribute__((always_inline)) static inline int
launch(Kernel *Function, Dim Grid, Dim Block, size_t Shared) {
  RuntimeArguments Outer{Function, Grid, Block, nullptr, Shared};
  Node Inner{Function, Grid, Block, unsigned(Shared)};
  return call(211, &Outer, 307, &Inner, Function->Name);
}

static thread_local Config Pushed;
static struct {
  const void *Host;
  Kernel Device;
} Registered[16];
static int RegisteredCount;

extern "C" {
int runtimeCall(unsigned Id, const void *Arguments, unsigned DriverId,
                const void *DriverArguments, const char *KernelName) {
  return call(Id, Arguments, DriverId, DriverArguments, KernelName);
}

int fakeLaunch(Kernel *Function, Dim Grid, Dim Block, size_t Shared) {
  return launch(Function, Grid, Block, Shared);
}

// The rest is what nvcc's output calls.
void *__cudaRegisterFatBinary() { return Registered; }
void __cudaRegisterFatBinaryEnd() {}
void __cudaUnregisterFatBinary() {}
void __cudaInitModule() {}

void __cudaRegisterFunction(void *, const void *Host, const char *Name) {
  Registered[RegisteredCount++] = {Host, {Name}};
}

int __cudaGetKernel(Kernel **Function, const void *Host) {
  for (auto &Entry : Registered)
    if (Entry.Host == Host)
      *Function = &Entry.Device;
  return 0;
}

int __cudaPushCallConfiguration(Dim Grid, Dim Block, size_t Shared) {
  Pushed = {Grid, Block, Shared};
  return 0;
}

int __cudaPopCallConfiguration(Dim *Grid, Dim *Block, size_t *Shared) {
  *Grid = Pushed.Grid;
  *Block = Pushed.Block;
  *Shared = Pushed.Shared;
  return 0;
}

int __cudaLaunchKernel(Kernel *Function, Dim Grid, Dim Block, void *,
                       size_t Shared) {
  return launch(Function, Grid, Block, Shared);
}

// Before CUDA 13, the stubs call this one.
int cudaLaunchKernel(const void *Host, Dim Grid, Dim Block, void *,
                     size_t Shared) {
  Kernel *Function = nullptr;
  __cudaGetKernel(&Function, Host);
  return launch(Function, Grid, Block, Shared);
}
}
