// With no updates the grid is empty, and the copy before it must still be made.
#include "program.h"

__global__ void scatterAdd(int *totals, const int *slots, int updates) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < updates)
    atomicAdd(&totals[slots[i]], i % 7);
}

void applyUpdates(const int *before, int *after, const int *slots, int updates,
                  int size) {
  cudaMemcpyAsync(after, before, size * sizeof(int), cudaMemcpyDeviceToDevice);
  const int blocks = (updates + 255) / 256;
  scatterAdd<<<blocks, 256>>>(after, slots, updates);
}

void run_program(int updates, int size) {
  auto totals = randoms<int>(size);
  const auto slots = randoms<int>(updates, size);
  int *before = upload(totals), *after = zeros<int>(size);
  int *dSlots = upload(slots);
  while (again())
    applyUpdates(before, after, dSlots, updates, size);
  for (int i = 0; i < updates; ++i)
    totals[slots[i]] += i % 7;
  expect(after, totals);
}
