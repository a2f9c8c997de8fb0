// A search returns from inside its loop, and the grid is set field by field.
#include "program.h"

#define EDGES 8

__global__ void bucketize(const int *values, const int *edges, int *buckets,
                          int count) {
  int series = blockIdx.y;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    size_t at = (size_t)series * count + i;
    for (int e = 0; e < EDGES; e++) {
      if (values[at] < edges[series * EDGES + e]) {
        buckets[at] = e + 1;
        return;
      }
    }
    buckets[at] = EDGES + 1;
  }
}

void assignBuckets(const int *values, const int *edges, int *buckets,
                   int numSeries, int count) {
  dim3 block(128), grid;
  grid.x = (count + block.x - 1) / block.x;
  grid.y = numSeries;
  bucketize<<<grid, block>>>(values, edges, buckets, count);
}

void run_program(int numSeries, int count) {
  const auto values = randoms<int>((long)numSeries * count);
  const auto edges = randoms<int>((long)numSeries * EDGES);
  int *dValues = upload(values), *dEdges = upload(edges);
  int *buckets = zeros<int>(values.size());
  while (again())
    assignBuckets(dValues, dEdges, buckets, numSeries, count);
  std::vector<int> want(values.size());
  for (size_t at = 0; at < values.size(); at++) {
    int e = 0;
    while (e < EDGES && values[at] >= edges[at / count * EDGES + e])
      e++;
    want[at] = e + 1;
  }
  expect(buckets, want);
}
