// A batch on grid.z, and a tile in shared memory.
#include "program.h"

constexpr int kTile = 16;
constexpr int kRows = 18;

__global__ void transposeBatch(const float *__restrict__ in,
                               float *__restrict__ out, int rows, int cols) {
  __shared__ float tile[kTile][kTile + 1];
  const size_t base = (size_t)blockIdx.z * rows * cols;

  int col = blockIdx.x * kTile + threadIdx.x;
  int row = blockIdx.y * kTile + threadIdx.y;
  if (row < rows && col < cols)
    tile[threadIdx.y][threadIdx.x] = in[base + row * cols + col];
  __syncthreads();

  col = blockIdx.x * kTile + threadIdx.y;
  row = blockIdx.y * kTile + threadIdx.x;
  if (row < rows && col < cols)
    out[base + col * rows + row] = tile[threadIdx.x][threadIdx.y];
}

void transposeAll(const float *in, float *out, int batch, int cols) {
  const dim3 threads(kTile, kTile);
  const dim3 blocks((cols + kTile - 1) / kTile, (kRows + kTile - 1) / kTile,
                    batch);
  transposeBatch<<<blocks, threads>>>(in, out, kRows, cols);
}

void run_program(int batch, int cols) {
  const auto matrices = randoms<float>((long)batch * kRows * cols);
  float *in = upload(matrices), *out = zeros<float>(matrices.size());
  while (again())
    transposeAll(in, out, batch, cols);
  auto want = matrices;
  for (long b = 0; b < batch; ++b)
    for (int r = 0; r < kRows; ++r)
      for (int c = 0; c < cols; ++c)
        want[(b * cols + c) * kRows + r] = matrices[(b * kRows + r) * cols + c];
  expect(out, want);
}
