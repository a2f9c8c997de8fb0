// A grid is empty for a 0 that is known to come.
#include <torch/extension.h>
// RUN: %lint --single-file --show-unlikely %s | FileCheck %s
static __global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: 'found.item()' is read from the data, and so is often 0
void hits(at::Tensor found) { k<<<found.item<int>(), 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: 'n' is 0 at times, as the code itself expects
void expected(int n) { k<<<n, n == 0 ? 32 : 64>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void divided(int n) { k<<<n / 256, 256>>>(); }
