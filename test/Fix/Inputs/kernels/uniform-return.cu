// A whole block returns early, before the barriers of a reduction.
#include "program.h"

#define THREADS 64

__global__ void masked_mean_kernel(const float *values, const int *lengths,
                                   float *means, int max_len) {
  __shared__ float partial[THREADS];
  int seq = blockIdx.y;
  int len = lengths[seq];
  if (len == 0) {
    if (threadIdx.x == 0)
      means[seq] = -1.0f;
    return;
  }

  float sum = 0.0f;
  for (int t = threadIdx.x; t < len; t += THREADS)
    sum += values[(size_t)seq * max_len + t];
  partial[threadIdx.x] = sum;
  __syncthreads();
  for (int half = THREADS / 2; half > 0; half >>= 1) {
    if (threadIdx.x < half)
      partial[threadIdx.x] += partial[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    means[seq] = partial[0] / len;
}

void masked_mean(const float *values, const int *lengths, float *means,
                 int num_seqs, int max_len) {
  masked_mean_kernel<<<dim3(1, num_seqs), THREADS>>>(values, lengths, means,
                                                     max_len);
}

void run_program(int num_seqs, int max_len) {
  const auto values = randoms<float>((long)num_seqs * max_len);
  const auto lengths = randoms<int>(num_seqs, max_len + 1);
  float *d_values = upload(values), *means = zeros<float>(num_seqs);
  int *d_lengths = upload(lengths);
  while (again())
    masked_mean(d_values, d_lengths, means, num_seqs, max_len);
  std::vector<float> want(num_seqs);
  for (long s = 0; s < num_seqs; ++s) {
    double sum = 0;
    for (int t = 0; t < lengths[s]; ++t)
      sum += values[s * max_len + t];
    want[s] = lengths[s] ? sum / lengths[s] : -1;
  }
  expect(means, want);
}
