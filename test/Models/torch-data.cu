// A tensor's scalar type, and the data that `item` reads.
// RUN: %lint %s | FileCheck %s
#include <torch/extension.h>

__global__ void k() {}
__global__ void grow(int *p) { *p *= 4; }
template <class T> __global__ void staged(T *out) {
  extern __shared__ char raw[];
  T *s = (T *)raw;
  s[threadIdx.x] = 0;
  out[0] = s[0];
}

void sizeFollowsType(at::Tensor x) {
  const int tile = 32768 / x.element_size();
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(x.scalar_type(), "f", [&] {
    k<<<1, 256, tile * sizeof(scalar_t)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
    // CHECK-DAG: L[[#@LINE+1]]: ok:
    staged<scalar_t><<<1, 256, 256 * x.element_size()>>>(x.data_ptr<scalar_t>());
  });
}

void checkedType(at::Tensor x, at::Tensor other) {
  TORCH_CHECK(x.dtype() == torch::kFloat32);
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "f", [&] {
    k<<<1, 256, 8192 * sizeof(scalar_t)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  });
  AT_DISPATCH_FLOATING_TYPES(other.scalar_type(), "g", [&] {
    k<<<1, 256, 8192 * sizeof(scalar_t)>>>(); // CHECK-DAG: L[[#@LINE]]: can-fail:
  });
}

void converted(at::Tensor x, at::Tensor wide) {
  TORCH_CHECK(x.element_size() == 2);
  k<<<1, 256, 16384 * x.to(at::kFloat).element_size()>>>();    // CHECK-DAG: L[[#@LINE]]: can-fail:
  k<<<1, 256, 16384 * x.expand_as(wide).element_size()>>>();   // CHECK-DAG: L[[#@LINE]]: ok:
  k<<<1, 256, 16384 * x.to(wide.options()).element_size()>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}

void oftenZero(at::Tensor count) {
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.x is 0 when 'count.item()' is 0
  k<<<(count.item<int>() + 255) / 256, 256>>>();
}

void changes(at::Tensor count) {
  if (count.item<int>() < 1 || count.item<int>() > 1024)
    return;
  k<<<1, count.item<int>()>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  grow<<<1, 1>>>(count.data_ptr<int>());
  k<<<1, count.item<int>()>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}

void fraction(at::Tensor share) {
  auto f = share.item<float>();
  if (f >= 0 && f < 1)
    k<<<1, 32 + int(f * 4096)>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}
