// Another launch of the file guards the same size.
#include <algorithm>
// RUN: %lint --single-file --show-unlikely %s | FileCheck %s
static __global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: this other launch clamps 'depth'
void forward(int depth) { k<<<dim3(1, std::min(depth, 65535)), 32>>>(); }
void backward(int depth) { k<<<dim3(1, depth), 32>>>(); }

// CHECK-DAG: L[[#@LINE+2]]: note: this is likely: this check expects a large 'slices'
void split(int slices) {
  if (slices <= 65535)
    k<<<dim3(1, 1, slices), 32>>>();
}
void join(int slices) { k<<<dim3(1, 1, slices), 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void apart(int length) { k<<<dim3(1, length), 32>>>(); }
