// A witness is an input that someone could pass, and a message names only the
// input that decides.
// RUN: launchlint --single-file --format json %s > %t
// RUN: %python %S/Inputs/witnesses.py < %t | FileCheck %s
#include <torch/extension.h>
static __global__ void k() {}

// CHECK-DAG: when 'rows' is 524,281 or more: cols=256 rows=524281, 536863744 bytes
void others(int rows, int cols) { k<<<dim3((cols + 31) / 32, (rows + 7) / 8), 256>>>(); }

// CHECK-DAG: when 'heads * batch' is 65,536 or more: batch=2048 heads=32,
void product(int batch, int heads) { k<<<dim3(1, heads * batch), 32>>>(); }

// CHECK-DAG: when 'x.size(2)' is 65,536 or more: x.dim()=3 x.size(2)=65536,
void rank(at::Tensor x) {
  if (x.dim() != 7)
    k<<<dim3(1, x.size(2)), 32>>>();
}

// CHECK-DAG: when 'y.size(0)' is 65,536 or more: y.numel()=2097152 y.size(0)=65536 y.size(1)=32,
void elements(at::Tensor y) { k<<<dim3(y.numel() + y.size(1), y.size(0)), 32>>>(); }

// CHECK-DAG: when 'c.size(0)' is 65,536 or more: c.size(0)=65536 c.size(1)=32 d.size(0)=32,
void checked(at::Tensor c, at::Tensor d) {
  TORCH_CHECK(c.size(1) == d.size(0));
  k<<<dim3(c.size(1), c.size(0)), 32>>>();
}

// CHECK-DAG: when 'a * b' is 65,536 or more: {{.*}} step=4,
void chosen(int a, int b, int step) { k<<<dim3(1, step == 4 ? a * b : 1), 32>>>(); }
