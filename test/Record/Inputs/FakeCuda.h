// What the tests' programs call in place of CUDA. The fake GPU is an sm_90 that
// refuses a grid.y over 65,535, and whatever it is told to.

#include <stddef.h>

struct Dim {
  unsigned X, Y, Z;
  Dim(unsigned X = 1, unsigned Y = 1, unsigned Z = 1) : X(X), Y(Y), Z(Z) {}
};

struct Kernel {
  const char *Name;
  int Registers = 16;
  int StaticShared = 0;
  int MaxThreads = 1024;
  int MaxDynamicShared = 49152;
  int Cluster[3] = {};
  int AllowsLargeCluster = 0;
  int NeedsCluster = 0;
  // If set, this is a library's kernel, which answers no question itself.
  Kernel *Function = nullptr;
};

struct Attribute {
  int Id;
  alignas(8) unsigned Value[16];
};

struct Config {
  Dim Grid, Block;
  size_t Shared = 0;
  void *Stream = nullptr;
  Attribute *Attributes = nullptr;
  unsigned AttributeCount = 0;
};

struct Node {
  Kernel *Function;
  Dim Grid, Block;
  unsigned Shared = 0;
  void *Arguments[2] = {};
  Kernel *LibraryKernel = nullptr;
};

struct AnyNode {
  int Type[4];
  Node Body;
};

struct RuntimeArguments {
  Kernel *Function;
  Dim Grid, Block;
  void *Arguments = nullptr;
  size_t Shared = 0;
};

struct ConfiguredArguments {
  Config *Sizes;
  Kernel *Function;
};

enum Domain { Driver = 1, Runtime = 2, State = 6 };

extern "C" {
// The next launch on this thread gives this error.
void failNextWith(int Error);
// Later launches are on a GPU of this compute capability, in a new context.
void switchGPU(int Capability);
// Tells CUPTI's subscriber of a call: before it if there is no result yet.
void announce(Domain, unsigned Id, const void *Arguments, const int *Result,
              const char *KernelName);

int driverCall(unsigned Id, const void *Arguments, const char *KernelName);
int cuInit();
int cuLaunchKernel(Kernel *, Dim Grid, Dim Block, unsigned Shared = 0);

// With a `DriverId` of 0, the runtime answers without calling the driver.
int runtimeCall(unsigned Id, const void *Arguments, unsigned DriverId,
                const void *DriverArguments, const char *KernelName);
int fakeLaunch(Kernel *, Dim Grid, Dim Block, size_t Shared = 0);
}
