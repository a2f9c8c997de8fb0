// Tensor set device.
#include <torch/extension.h>
#include <ATen/cuda/CUDAContext.h>
__global__ void k(int n = 0) {}
void f(at::Tensor x) { at::cuda::set_device(x.get_device()); x.is_cuda(); x.requires_grad_(false); x.set_requires_grad(false);
  k<<<1, x.size(0)>>>(); // BUG: can-fail (1, 1, 1) (x.size(0), 1, 1) 0
}
