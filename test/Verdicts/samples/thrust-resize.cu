__global__ void k() {}
#include <thrust/device_vector.h>
void run(thrust::device_vector<int> &v, int n) {
  if (v.size() > 1024) return;
  v.resize(n);
  k<<<1, v.size()>>>(); // BUG: can-fail (1, 1, 1) (n, 1, 1) 0
}
