// A second handle to a tensor resizes it.
#include <torch/torch.h> // Absent: copies of a Tensor share their sizes
__global__ void k() {}
void run(torch::Tensor x, int n) {
  if (x.size(0) < 1 || x.size(0) > 1024) return;
  torch::Tensor y = x;
  y.resize_({n});
  k<<<1, x.size(0)>>>(); // BUG: ok (1, 1, 1) (x.size(0), 1, 1) 0
}
