// Copies of a tensor share their sizes.
// RUN: %lint %s | FileCheck %s
#include <torch/extension.h>

__global__ void k() {}

void throughCopy(torch::Tensor x, int n) {
  if (x.size(0) < 1 || x.size(0) > 1024)
    return;
  torch::Tensor y = x;
  y.resize_({n});
  // CHECK-DAG: L[[#@LINE+1]]: warning: {{.*}} when 'n' is 1,025 or more
  k<<<1, x.size(0)>>>();
}

static void shape(at::Tensor out, int n) { out.resize_({n}); }

void throughParameter(torch::Tensor x, int n) {
  const auto out = at::empty({0}, x.options());
  shape(out, n);
  k<<<(out.numel() + 255) / 256, 256>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void inOneBranch(bool wide) {
  auto x = at::empty({32});
  auto y = x;
  if (wide)
    y.resize_({2048});
  // CHECK-DAG: L[[#@LINE+1]]: warning: {{.*}}'wide'
  k<<<1, x.size(0)>>>();
  x.resize_({64});
  k<<<1, y.size(0)>>>(); // CHECK-DAG: L[[#@LINE]]: ok: {{.*}} block (64, 1, 1)
}

void inALoop(int turns) {
  auto x = at::empty({32});
  auto y = x;
  for (int i = 0; i < turns; ++i)
    y.resize_({y.size(0) * 2});
  k<<<1, x.size(0)>>>(); // CHECK-DAG: L[[#@LINE]]: {{undecided|can-fail}}:
}

void othersStay(torch::Tensor x, int n) {
  TORCH_CHECK(x.size(0) <= 1024);
  x.clone().resize_({n});
  at::empty_like(x).resize_({n});
  auto y = x;
  y = at::empty({n});
  y.resize_({n, 2});
  k<<<1, x.size(0)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void notModelled(torch::Tensor x) {
  TORCH_CHECK(x.size(1) <= 1024);
  auto y = x;
  y.unsqueeze_(0);
  k<<<1, x.size(1)>>>(); // CHECK-DAG: L[[#@LINE]]: undecided: {{.*}} may be resized by 'unsqueeze_'
}

void fill(const at::Tensor &out);

void outputs(torch::Tensor a, torch::Tensor b) {
  auto product = at::empty({1}, a.options());
  auto same = at::mm_out(product, a, b);
  k<<<1, product.numel()>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
  auto empty = at::empty({0}, a.options());
  fill(empty);
  k<<<empty.numel(), 1>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}
