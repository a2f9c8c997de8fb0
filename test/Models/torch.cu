// PyTorch's headers are absent, and its model stands in.
// RUN: %lint %s | FileCheck %s
#include <torch/extension.h>

__global__ void k() {}
template <class T> __global__ void typed() {}

void sameSizes(torch::Tensor x) {
  TORCH_CHECK(x.size(1) <= 1024);
  auto y = torch::empty_like(x.contiguous());
  k<<<1, y.size(1)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void factory(torch::Tensor x) {
  auto y = torch::zeros({x.size(0), 8}, x.options());
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'x.size(0)' is 8,192 or more
  k<<<dim3(1, y.numel()), y.size(-1)>>>();
}

void inferredExtent(torch::Tensor x) {
  auto rows = x.view({-1, 64});
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'x.numel()' is 4,194,304
  k<<<dim3(1, rows.size(0)), rows.size(1)>>>();
}

void extentWithinCount(torch::Tensor x) {
  TORCH_CHECK(x.numel() > 0 && x.numel() <= 1024);
  k<<<1, x.size(0)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void dispatched(torch::Tensor x) {
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "f", [&] {
    // CHECK-DAG: L[[#@LINE+1]]: {{warning|error}}: {{.*}}65,536 bytes
    typed<scalar_t><<<1, 32, 8192 * sizeof(scalar_t)>>>();
  });
  AT_DISPATCH_REDUCED_FLOATING_TYPES(x.scalar_type(), "g", [&] {
    typed<scalar_t><<<1, 32, 8192 * sizeof(scalar_t)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  });
}
