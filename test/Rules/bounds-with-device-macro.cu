// Only the argument that depends on __CUDA_ARCH__ is unknown.
// RUN: %lint %s | FileCheck %s

#if __CUDA_ARCH__ >= 800
#define BLOCKS 2
#define THREADS 512
#define PICK(a, b) a
#else
#define BLOCKS 1
#define THREADS 256
#define PICK(a, b) b
#endif

__global__ void __launch_bounds__(256, BLOCKS) second() {}
__global__ void __launch_bounds__(THREADS, 1) first() {}
__global__ void __launch_bounds__(PICK(512, 256), 1) picked() {}

void f() {
  // CHECK-DAG: L[[@LINE+1]]: error: this block has 512 threads, the launch bounds of 'second' allow 256
  second<<<1, 512>>>();
  // CHECK-DAG: L[[@LINE+1]]: undecided: {{.*}}launch bounds of 'first' are not known
  first<<<1, 512>>>();
  // CHECK-DAG: L[[@LINE+1]]: undecided: {{.*}}launch bounds of 'picked' are not known
  picked<<<1, 512>>>();
}
