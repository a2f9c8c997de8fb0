// Single threads return, and the others go on to a barrier. In a loop, those
// would wait for threads that are already in the next turn.
#include "program.h"

__global__ void backwardDifference(const int *samples, int *deltas, int length) {
  __shared__ int window[128];
  const int i = blockIdx.x * 128 + threadIdx.x;
  const size_t at = (size_t)blockIdx.y * length + i;
  if (i >= length)
    return;
  window[threadIdx.x] = samples[at];
  __syncthreads();
  int previous = 0;
  if (threadIdx.x > 0)
    previous = window[threadIdx.x - 1];
  else if (i > 0)
    previous = samples[at - 1];
  deltas[at] = window[threadIdx.x] - previous;
}

void encodeDeltas(const int *samples, int *deltas, int traces, int length) {
  backwardDifference<<<dim3((length + 127) / 128, traces), 128>>>(
      samples, deltas, length);
}

void run_program(int traces, int length) {
  const auto samples = randoms<int>((long)traces * length);
  int *in = upload(samples), *out = zeros<int>(samples.size());
  while (again())
    encodeDeltas(in, out, traces, length);
  auto want = samples;
  for (size_t i = 0; i < want.size(); ++i)
    want[i] -= i % length ? samples[i - 1] : 0;
  expect(out, want);
}
