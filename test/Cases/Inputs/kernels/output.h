// An array in which a kernel must leave no zero. gpu_kernels.py reads the lines.
#pragma once
#include <cstdio>

inline float *zeros(long count) {
  float *array = nullptr;
  cudaMallocManaged(&array, count * sizeof(float));
  cudaMemset(array, 0, count * sizeof(float));
  return array;
}

inline void expectWritten(const float *array, long count) {
  if (cudaDeviceSynchronize() != cudaSuccess)
    return;
  for (long i = 0; i < count; ++i)
    if (array[i] == 0) {
      printf("@missed %ld\n", i);
      return;
    }
  printf("@complete\n");
}

inline char *zeroBytes(long count) {
  char *array = nullptr;
  cudaMalloc(&array, count);
  cudaMemset(array, 0, count);
  return array;
}

// Of billions of elements, it is the last that an overflow misses.
inline void expectLastWritten(const char *array, long count) {
  char last = 0;
  if (cudaMemcpy(&last, array + count - 1, 1, cudaMemcpyDeviceToHost) == cudaSuccess)
    printf(last ? "@complete\n" : "@missed\n");
}
