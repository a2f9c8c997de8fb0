// The code's own cap, check or case allows the input that fails.
#include <algorithm>
#include <cassert>
// RUN: %lint --single-file --show-unlikely %s | FileCheck %s
static __global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: the code's own cap allows up to 65,536
void capped(int depth) { k<<<dim3(1, std::min(depth, 65536)), 32>>>(); }

// CHECK-DAG: L[[#@LINE+2]]: note: this is likely: the code's own check allows 'depth' up to 100,000
void checked(int depth) {
  assert(depth <= 100000);
  k<<<dim3(1, depth), 32>>>();
}

// It outweighs what a name suggests.
// CHECK-DAG: L[[#@LINE+2]]: note: this is likely: the code's own check allows 'head_dim' up to 2,048
void named(int head_dim) {
  assert(head_dim <= 2048);
  k<<<1, head_dim>>>();
}

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: the code itself chooses this size by 'wide'
void chosen(bool wide) { k<<<1, wide ? 2048 : 256>>>(); }

// A check against overflow, and a cap on something else, admit nothing.
// CHECK-DAG: L[[#@LINE+3]]: note: this is only possible: nothing prevents it
void far(int depth) {
  assert(depth <= 1 << 30);
  k<<<dim3(1, depth), 32>>>();
}

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void other(int depth) { k<<<dim3(1, depth / std::min(depth, 8)), 32>>>(); }
