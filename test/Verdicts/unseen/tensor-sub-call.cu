// Tensor sub call.
#include <torch/extension.h>
#include <ATen/cuda/CUDAContext.h>
__global__ void k(int n = 0) {}
void f(at::Tensor x, at::Tensor w, at::Tensor o) { at::mm_out(o, x, w);
  k<<<1, x.size(0)>>>(); // BUG: can-fail (1, 1, 1) (x.size(0), 1, 1) 0
}
