// RUN: %lint %s | FileCheck %s
#include <cutlass/gemm/gemm.h>
#include <numeric>
#include <opencv2/core/cuda.hpp>
#include <optional>
#include <thrust/device_vector.h>
#include <vector>

__global__ void k() {}

void matrix(const cv::cuda::GpuMat &src) {
  cv::cuda::GpuMat dst;
  dst.create(src.size(), src.type());
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'src.rows' is 524,281 or more
  k<<<dim3(1, cv::cuda::device::divUp(dst.rows, 8)), 32>>>();
  k<<<1, src.channels()>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void thrustVector(int n) {
  thrust::device_vector<float> v(n);
  v.push_back(0);
  // CHECK-DAG: L[[#@LINE+1]]: warning: {{.*}} when 'n' is 1,024 or more
  k<<<1, v.size()>>>();
}

void tile(int m) {
  using Shape = cutlass::gemm::GemmShape<128, 64, 32>;
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'm' is 8,388,481 or more
  k<<<dim3(1, cutlass::ceil_div(m, Shape::kM)), Shape::kN>>>();
}

void optional(bool wide) {
  std::optional<int> threads;
  if (wide)
    threads = 512;
  k<<<1, threads.value_or(128)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void accumulated(int a) {
  std::vector<int> shape = {a, 4, 2};
  int n = std::accumulate(shape.begin(), shape.end(), 1, std::multiplies<int>());
  // CHECK-DAG: L[[#@LINE+1]]: warning: {{.*}} when 'a' is 129 or more
  k<<<1, n>>>();
}
