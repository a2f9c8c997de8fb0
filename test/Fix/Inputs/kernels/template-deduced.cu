// The kernel's template arguments are deduced, one of them from a functor.
#include "program.h"

struct Multiply {
  template <typename T> __device__ T operator()(T a, T b) const { return a * b; }
};

template <typename T, typename Op>
__global__ void outerKernel(const T *left, const T *right, T *out, size_t m,
                            size_t n, Op op) {
  size_t i = blockIdx.y;
  size_t j = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
  if (j < n)
    out[i * n + j] = op(left[i], right[j]);
}

template <typename T, typename Op>
void outer(const T *left, const T *right, T *out, size_t m, size_t n, Op op) {
  constexpr unsigned threads = 256;
  outerKernel<<<dim3((n + threads - 1) / threads, m), threads>>>(left, right,
                                                                 out, m, n, op);
}

void run_program(int m, int n) {
  const auto left = randoms<double>(m), right = randoms<double>(n);
  double *dLeft = upload(left), *dRight = upload(right);
  double *out = zeros<double>((long)m * n);
  while (again())
    outer(dLeft, dRight, out, m, n, Multiply());
  std::vector<double> want;
  for (double a : left)
    for (double b : right)
      want.push_back(a * b);
  expect(out, want);
}
