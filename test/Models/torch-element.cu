// An element of the caller's tensor is an input, and may be 0.
// RUN: %lint %s | FileCheck %s
#include <absent/torch/extension.h>
static __global__ void k() {}

void last(const torch::Tensor &ends) {
  long total = ends[ends.numel() - 1].item<long>();
  // CHECK: L[[@LINE+1]]: warning: grid.x is 0 when {{.*}} is 0 [zero-dimension]
  k<<<(total + 511) / 512, 512>>>();
}

void guarded(const torch::Tensor &ends) {
  if (ends[0].item<int>() > 0)
    k<<<ends[0].item<int>(), 512>>>(); // CHECK: L[[@LINE]]: ok:
}
