// Static shared memory takes a part of the 48 KiB that a table could have.
#include "program.h"

__global__ void decode(const int *codes, const float *codebook, float *out,
                       int count, int entries) {
  __shared__ int staged[256];
  extern __shared__ float table[];
  const int i = blockIdx.x * 256 + threadIdx.x;
  staged[threadIdx.x] = i < count ? codes[i] : 0;
  for (int e = threadIdx.x; e < entries; e += 256)
    table[e] = codebook[e];
  __syncthreads();
  if (i < count)
    out[i] = table[staged[threadIdx.x]] + table[staged[0]];
}

void dequantize(const int *codes, const float *codebook, float *out, int count,
                int entries) {
  if (count > 0)
    decode<<<(count + 255) / 256, 256, entries * sizeof(float)>>>(
        codes, codebook, out, count, entries);
}

void run_program(int entries, int count) {
  const auto codes = randoms<int>(count, entries);
  const auto codebook = randoms<float>(entries);
  int *dCodes = upload(codes);
  float *dCodebook = upload(codebook), *out = zeros<float>(count);
  while (again())
    dequantize(dCodes, dCodebook, out, count, entries);
  std::vector<float> want(count);
  for (int i = 0; i < count; ++i)
    want[i] = codebook[codes[i]] + codebook[codes[i / 256 * 256]];
  expect(out, want);
}
