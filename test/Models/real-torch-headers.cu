// The model holds when PyTorch's own headers are read, too.
// REQUIRES: torch
// RUN: %lint --single-file %s -- -isystem %torch | FileCheck %s
#include <ATen/Dispatch.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>

__global__ void k() {}

static void shape(at::Tensor out, int n) { out.resize_({n}); }

void resized(at::Tensor a, int n) {
  auto out = at::empty({1}, a.options());
  shape(out, n);
  k<<<1, out.size(0)>>>(); // CHECK-DAG: L[[#@LINE]]: can-fail:
}

void sameShape(at::Tensor a, at::Tensor b) {
  if (a.size(1) <= 1024 && a.sizes() == b.sizes())
    k<<<1, b.size(1)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void dispatched(at::Tensor a) {
  const int tile = 32768 / a.element_size();
  AT_DISPATCH_FLOATING_TYPES(a.scalar_type(), "f", [&] {
    k<<<1, 256, tile * sizeof(scalar_t)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  });
}
