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
