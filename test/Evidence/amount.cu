// A grid that grows with the amount of data, of which little is needed.
#include <torch/extension.h>
// RUN: %lint --single-file --show-unlikely %s | FileCheck %s
static __global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: 'rows' grows with the amount of data, and an input of 2 MB can fail
void tall(int rows, int cols) { k<<<dim3((cols + 31) / 32, (rows + 7) / 8), 256>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: 'x.size(0)' grows with the amount of data
void leading(at::Tensor x) { k<<<dim3(1, x.size(0)), 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: 'natoms' grows with the amount of data
void counted(int natoms) { k<<<dim3(1, natoms), 32>>>(); }

// The shape of an item, and that of a model, do not grow.
// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void inner(at::Tensor x) { k<<<dim3(1, x.size(2)), 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void model(at::Tensor weight) { k<<<dim3(1, weight.size(0)), 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void side(int ny) { k<<<dim3(1, ny), 32>>>(); }

// These take too much.
// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void far(int rows) { k<<<dim3(1, (rows + 255) / 256), 256>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void large(int tokens) { k<<<dim3(1, (tokens + 7) / 8), 256>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void wide(int batch, int hidden, int heads) { k<<<dim3(hidden, batch, heads), 32>>>(); }
