// A check that two shapes are equal bounds the extents of both.
// RUN: %lint %s | FileCheck %s
#include <torch/extension.h>

__global__ void k() {}

void bySizes(torch::Tensor a, torch::Tensor b, torch::Tensor c) {
  TORCH_CHECK(a.sizes() == b.sizes());
  TORCH_CHECK(c.sizes().equals(b.sizes()));
  TORCH_CHECK(a.size(1) <= 1024);
  k<<<1, c.size(1)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  // CHECK-DAG: L[[#@LINE+1]]: warning: {{.*}} when 'c.sizes()[0]' is 1,025 or more
  k<<<1, c.size(0)>>>();
}

void bySameSize(torch::Tensor a, torch::Tensor b) {
  if (a.numel() > 1024)
    return;
  if (a.is_same_size(b))
    k<<<1, b.numel()>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  else
    k<<<1, b.numel()>>>(); // CHECK-DAG: L[[#@LINE]]: can-fail:
}

void byList(torch::Tensor q, torch::Tensor v, torch::IntArrayRef unused) {
  TORCH_CHECK(q.size(1) <= 256);
  TORCH_CHECK(v.sizes() == torch::IntArrayRef({q.size(0), q.size(1)}));
  k<<<1, v.size(1)>>>();  // CHECK-DAG: L[[#@LINE]]: ok:
  k<<<1, v.size(-1)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void withMadeTensor(torch::Tensor x) {
  auto made = at::empty({4, 8});
  if (x.sizes() != made.sizes())
    return;
  k<<<1, x.size(1)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void filtered(torch::Tensor mask) {
  auto hits = mask.nonzero();
  int num_hits = hits.size(0);
  k<<<(num_hits + 255) / 256, 256>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}
