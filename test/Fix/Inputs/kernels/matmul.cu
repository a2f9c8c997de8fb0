// A tiled product, with an accumulator that is declared before any index.
#include "program.h"

#define TILE 8
#define DEPTH 12

__global__ void matmul(const float *A, const float *B, float *C, int M, int N,
                       int K) {
  float acc = 0.0f;
  int tx = threadIdx.x, ty = threadIdx.y;
  int row = blockIdx.y * TILE + ty, col = blockIdx.x * TILE + tx;

  for (int k0 = 0; k0 < K; k0 += TILE) {
    __shared__ float As[TILE][TILE], Bs[TILE][TILE];
    As[ty][tx] = row < M && k0 + tx < K ? A[(size_t)row * K + k0 + tx] : 0.0f;
    Bs[ty][tx] = col < N && k0 + ty < K ? B[(k0 + ty) * N + col] : 0.0f;
    __syncthreads();
    for (int k = 0; k < TILE; ++k)
      acc += As[ty][k] * Bs[k][tx];
    __syncthreads();
  }
  if (row < M && col < N)
    C[(size_t)row * N + col] = acc;
}

void project(const float *A, const float *B, float *C, int M, int N) {
  dim3 dimBlock(TILE, TILE);
  dim3 dimGrid = dim3((N + TILE - 1) / TILE, (M + TILE - 1) / TILE);
  matmul<<<dimGrid, dimBlock>>>(A, B, C, M, N, DEPTH);
}

void run_program(int M, int N) {
  const auto A = randoms<float>((long)M * DEPTH);
  const auto B = randoms<float>((long)DEPTH * N);
  float *dA = upload(A), *dB = upload(B), *dC = zeros<float>((long)M * N);
  while (again())
    project(dA, dB, dC, M, N);
  std::vector<float> C((long)M * N);
  for (long i = 0; i < M; ++i)
    for (int k = 0; k < DEPTH; ++k)
      for (int j = 0; j < N; ++j)
        C[i * N + j] += A[i * DEPTH + k] * B[k * N + j];
  expect(dC, C);
}
