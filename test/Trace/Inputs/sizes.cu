// The program of sizes.json, which launchlint-record wrote on an H100.
#include <cstdlib>

__global__ void touch(float *data) { *data += 1; }
__global__ void tile(float *data) { *data += 2; }
__global__ void pair(float *data) { *data += 3; }
template <int N> __global__ void unrolled(float *data) { *data += N; }

// It takes more than 64 registers.
__global__ void heavy(float *data) {
  float held[96];
#pragma unroll
  for (int i = 0; i < 96; ++i)
    held[i] = data[i * 1024 + threadIdx.x];
  __syncthreads();
#pragma unroll
  for (int i = 0; i < 96; ++i)
    data[i * 1024 + threadIdx.x] = held[95 - i] * held[(i * 7) % 96];
}

int tunedBlock();

void rowsInTiles(float *data, int rows) {
  dim3 grid(4, (rows + 7) / 8);
  tile<<<grid, dim3(32, 8)>>>(data);
}

void slices(float *data, int depth) {
  touch<<<dim3(1, 1, depth), 32>>>(data);
}

void layers(float *data, int depth) {
  touch<<<dim3(1, 1, depth), 64>>>(data);
}

void product(float *data, int batch, int heads) {
  pair
      <<<dim3(1, batch * heads),
         128>>>(data);
}

void elements(float *data, int count) {
  touch<<<(count + 255) / 256, 256>>>(data);
}

void tuned(float *data) { touch<<<1, tunedBlock()>>>(data); }

void wide(float *data) { heavy<<<1, 1024>>>(data); }

#define RUN(N) unrolled<N><<<1, N>>>(data)

void inMacro(float *data) {
  RUN(32);
  RUN(64);
}
