// Prints the microseconds that an empty launch takes to return, and to finish on
// the GPU. Each is the median of many batches that fit into the stream's queue.
#include <algorithm>
#include <chrono>
#include <cstdio>

static __global__ void empty() {}

static double now() {
  auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::micro>(time).count();
}

int main() {
  constexpr int batches = 41, launches = 500;
  double returned[batches], finished[batches];
  for (int batch = 0; batch < batches; ++batch) {
    double start = now();
    for (int i = 0; i < launches; ++i) empty<<<1, 1>>>();
    returned[batch] = now() - start;
    if (cudaDeviceSynchronize() != cudaSuccess) return 3;
    finished[batch] = now() - start;
  }
  for (double *times : {returned, finished}) {
    std::sort(times, times + batches);
    std::printf("%f\n", times[batches / 2] / launches);
  }
}
