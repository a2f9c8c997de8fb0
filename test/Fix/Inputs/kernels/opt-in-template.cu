// An instantiation keeps a whole row in dynamic shared memory.
#include "program.h"
#include <cstdio>
#include <cstdlib>

#define CUDA_CHECK(call)                                                       \
  do {                                                                         \
    const cudaError_t status = (call);                                         \
    if (status != cudaSuccess) {                                               \
      fprintf(stderr, "%s\n", cudaGetErrorName(status));                       \
      exit(1);                                                                 \
    }                                                                          \
  } while (0)

template <typename T, int kThreads>
__global__ void rotateRows(T *data, int cols, int shift) {
  extern __shared__ __align__(8) unsigned char raw[];
  T *copy = reinterpret_cast<T *>(raw);
  T *row = data + (size_t)blockIdx.x * cols;
  for (int i = threadIdx.x; i < cols; i += kThreads)
    copy[i] = row[i];
  __syncthreads();
  for (int i = threadIdx.x; i < cols; i += kThreads)
    row[i] = copy[(i + shift) % cols];
}

template <typename T> void roll(T *data, int rows, int cols, int shift) {
  const size_t smem = cols * sizeof(T);
  rotateRows<T, 256><<<rows, 256, smem>>>(data, cols, shift);
  CUDA_CHECK(cudaGetLastError());
}

void run_program(int cols, int rows) {
  const auto values = randoms<double>((long)rows * cols);
  double *data = upload(values);
  while (again())
    roll(data, rows, cols, 7);
  auto want = values;
  for (long r = 0; r < rows; ++r)
    for (int c = 0; c < cols; ++c)
      want[r * cols + c] = values[r * cols + (c + 7) % cols];
  expect(data, want);
}
