// Launch bounds that differ between device passes.
// RUN: %lint %s | FileCheck %s

#if __CUDA_ARCH__ >= 900
__launch_bounds__(256, 4)
#elif __CUDA_ARCH__ >= 800
__launch_bounds__(128, 8)
#else
__launch_bounds__(512)
#endif
__global__ void numbers() {}

void launchNumbers() {
  numbers<<<1, 128>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  numbers<<<1, 129>>>(); // CHECK-DAG: L[[#@LINE]]: undecided: {{.*}}not known in the host pass
}

#if __CUDA_ARCH__ >= 900
#define BOUNDS(blocks, threads) __launch_bounds__(threads, blocks)
#else
#define BOUNDS(blocks, threads)
#endif
#define EXCHANGED(blocks, threads) BOUNDS(threads, blocks)
__global__ void unbounded() {}

template <int Threads> __global__ void BOUNDS(2, Threads) parameter() {}
template <int Threads> __global__ void BOUNDS(2, Threads / 2) quotient() {}
__global__ void EXCHANGED(64, 128) nested() {}

void launchMacros() {
  parameter<64><<<1, 64>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  parameter<32><<<1, 64>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
  quotient<64><<<1, 64>>>();  // CHECK-DAG: L[[#@LINE]]: undecided:
  nested<<<1, 128>>>();       // CHECK-DAG: L[[#@LINE]]: undecided:
}

// A conditional before a kernel does not stand for the kernel's own bound.
#if __CUDA_ARCH__ >= 900
#define WIDE __launch_bounds__(1024)
#endif
__global__ void __launch_bounds__(64) own() {}

void launchOwn() {
  own<<<1, 128>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}
