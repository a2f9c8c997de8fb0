// Some findings take no particular input.
// RUN: %lint --arch sm_75,sm_90 --enable empty-input %s | FileCheck %s
static __global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: this holds for every input that gets here
void onOneGPU() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 100000); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: a swap gives the launch the wrong shape
void swapped() { int threads = 128, blocks = 200; k<<<threads, blocks>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: this rule is off unless it is asked for
void empty(int n) { k<<<n, 32>>>(); }
