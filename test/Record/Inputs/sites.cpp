// Call sites of the same kernels, which must stay apart however the program is
// compiled. Without nvcc, it has stubs like those that nvcc writes.

#ifdef __CUDACC__
__global__ void scale(int) {}
namespace ops {
template <typename T> static __global__ void fill(T) {}
} // namespace ops
#define LAUNCH(Function, Blocks, Value) Function<<<Blocks, 32>>>(Value)
#else
#include "FakeCuda.h"
extern "C" int __cudaPushCallConfiguration(Dim, Dim, size_t);
extern "C" int __cudaPopCallConfiguration(Dim *, Dim *, size_t *);
#define STUB(Symbol)                                                           \
  __attribute__((noinline)) void __device_stub_##Symbol(int) {                 \
    static Kernel Function{#Symbol};                                           \
    Config Sizes;                                                              \
    __cudaPopCallConfiguration(&Sizes.Grid, &Sizes.Block, &Sizes.Shared);      \
    fakeLaunch(&Function, Sizes.Grid, Sizes.Block);                            \
  }
STUB(_Z5scalei)
STUB(_ZN3ops4fillIiEEvT_)
void scale(int Value) { __device_stub__Z5scalei(Value); }
namespace ops {
template <typename T> static void fill(T Value) {
  __device_stub__ZN3ops4fillIiEEvT_(Value);
}
} // namespace ops
#define LAUNCH(Function, Blocks, Value)                                        \
  (__cudaPushCallConfiguration(Blocks, 32, 0) ? (void)0 : Function(Value))
#endif

// CHECK: scale(int) sm_90 accepted 3, refused 0 at sites.cpp:[[@LINE+3]] < sites.cpp:{{[0-9]+$}}
// CHECK-NEXT: scale(int) sm_90 accepted 3, refused 0 at sites.cpp:[[@LINE+3]] < sites.cpp:{{[0-9]+$}}
__attribute__((noinline)) void endsInLaunch(int N) {
  LAUNCH(scale, N, 1);
  LAUNCH(scale, N + 1, 2);
}

// CHECK-NEXT: ops::fill<int>(int) sm_90 accepted 6, refused 0 at sites.cpp:[[@LINE+2]] < sites.cpp:{{[0-9]+$}}
__attribute__((always_inline)) inline void inlinedTwice(int N) {
  LAUNCH(ops::fill, N, 3);
}

// A launcher may have its kernel's name.
// CHECK-NEXT: ops::fill<int>(int) sm_90 accepted 3, refused 0 at sites.cpp:[[@LINE+3]] < sites.cpp:[[@LINE+5]] < sites.cpp:{{[0-9]+$}}
// CHECK-NEXT: scale(int) sm_90 accepted 3, refused 0 at sites.cpp:[[@LINE+12]]{{$}}
__attribute__((noinline)) void fill(long N) {
  LAUNCH(ops::fill, N, 4);
}
__attribute__((noinline)) void onlyPassesOn(int N) { fill(N + 1); }

int main(int Argc, char **) {
  for (int N = 1; N < Argc + 3; ++N) {
    endsInLaunch(N);
    inlinedTwice(N);
    inlinedTwice(N + 1);
    onlyPassesOn(N);
    LAUNCH(scale, N, 5);
  }
}
// CHECK-NEXT: 5 sites
