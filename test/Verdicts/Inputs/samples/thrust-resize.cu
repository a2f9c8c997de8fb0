__global__ void k() {}
#include <thrust/device_vector.h>
void run(thrust::device_vector<int> &v, int n) {
  if (v.size() > 1024) return;
  v.resize(n);
  k<<<1, v.size()>>>(); // BUG: undecided, block.x depends on 'v.size().x', which may be set by 'resize'
}
