__global__ void k() {}
#include <thrust/device_vector.h>
void run(thrust::device_vector<int> &v) {
  if (v.size() > 1024) {
    v.resize(1024);
    k<<<1, v.size()>>>(); // OK: ok (1, 1, 1) (1024, 1, 1) 0
  }
}
