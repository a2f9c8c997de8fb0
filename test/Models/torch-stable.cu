// PyTorch's stable interface and newer helpers, and CuTe's shapes.
// RUN: %lint %s | grep -v 'note:\|warning:' | FileCheck %s

#include <absent/torch.h>
__global__ void k() {}
using torch::stable::Tensor;

void reassigned(Tensor t) {
  if (t.stride(-1) != 1)
    t = torch::stable::contiguous(t);
  k<<<1, t.size(-1)>>>(); // CHECK: L[[@LINE]]: can-fail: {{.*}} block (t.size(-1), 1, 1)
}

void made(const Tensor &t) {
  auto u = torch::stable::new_empty(t, {3, 5});
  k<<<u.size(0), u.numel()>>>(); // CHECK: L[[@LINE]]: ok: k grid (3, 1, 1) block (15, 1, 1)
}

void optional(std::optional<Tensor> t) {
  STD_TORCH_CHECK(t->size(0) <= 64);
  k<<<1, t->size(0)>>>(); // CHECK: L[[@LINE]]: ok:
}

void dispatched(const Tensor &t) {
  THO_DISPATCH_SWITCH(t.scalar_type(), "f",
      THO_DISPATCH_CASE(torch::headeronly::ScalarType::Float8_e4m3fn, [&] {
        k<<<1, 64 * sizeof(scalar_t)>>>(); // CHECK: L[[@LINE]]: ok: {{.*}} block (64, 1, 1)
      }));
}

void listed(at::Tensor t) {
  AT_DISPATCH_V2(t.scalar_type(), "f", AT_WRAP([&] {
    k<<<1, 256 * sizeof(scalar_t)>>>(); // CHECK: L[[@LINE]]: can-fail: {{.*}} block (2048, 1, 1)
  }), AT_EXPAND(AT_FLOATING_TYPES), at::kHalf);
}

void moved() {
  auto t = at::zeros({2, 3, 5}).permute({2, 0, 1}).unsqueeze(1);
  k<<<dim3(t.size(0), t.size(1), t.size(-1)), t.dim()>>>(); // CHECK: L[[@LINE]]: ok: k grid (5, 1, 3) block (4, 1, 1)
  k<<<at::cuda::detail::GET_BLOCKS(1025), 1>>>(); // CHECK: L[[@LINE]]: ok: k grid (2, 1, 1)
}

void shapes() {
  using Tile = cute::Shape<cute::_64, cute::Int<3>>;
  k<<<cute::size(Tile{}), cute::get<0>(Tile{})>>>(); // CHECK: L[[@LINE]]: ok: k grid (192, 1, 1) block (64, 1, 1)
}
