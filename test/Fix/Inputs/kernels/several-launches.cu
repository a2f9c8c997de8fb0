// One kernel is launched from two functions, once in a loop and once on a
// small grid of its own.
#include "program.h"
#include <utility>

__global__ void relax(const float *from, float *to, int rods, int cells) {
  int cell = blockIdx.x * blockDim.x + threadIdx.x;
  size_t at = (size_t)blockIdx.y * cells + cell;
  if (cell >= cells)
    return;
  float left = cell > 0 ? from[at - 1] : 1.0f;
  float right = cell + 1 < cells ? from[at + 1] : 1.0f;
  to[at] = 0.5f * (left + right);
}

void relaxFirstRod(const float *from, float *to, int cells) {
  relax<<<(cells + 63) / 64, 64>>>(from, to, 1, cells);
}

void diffuse(float *heat, float *scratch, int rods, int cells) {
  dim3 grid((cells + 127) / 128, rods);
  for (int step = 0; step < 2; ++step) {
    relax<<<grid, 128>>>(heat, scratch, rods, cells);
    relax<<<grid, 128>>>(scratch, heat, rods, cells);
  }
}

void run_program(int rods, int cells) {
  auto now = randoms<float>((long)rods * cells), next = now;
  float *heat = upload(now), *scratch = zeros<float>(now.size());
  float *first = zeros<float>(cells);
  while (again()) {
    diffuse(heat, scratch, rods, cells);
    relaxFirstRod(heat, first, cells);
  }
  for (int step = 0; step < 5; ++step) {
    for (long at = 0; at < (long)rods * cells; at += cells)
      for (int c = 0; c < cells; ++c)
        next[at + c] = 0.5f * ((c ? now[at + c - 1] : 1) +
                               (c + 1 < cells ? now[at + c + 1] : 1));
    std::swap(now, next);
  }
  expect(heat, next);
  now.resize(cells);
  expect(first, now);
}
