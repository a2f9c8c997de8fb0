// Only device functions read blockIdx.
#include "program.h"

namespace {

__device__ inline int pointIndex() {
  return blockIdx.y * blockDim.y + threadIdx.y;
}

__device__ inline int centreIndex() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}

__global__ void distances(const float *points, const float *centres, float *out,
                          int numPoints, int numCentres) {
  const int p = pointIndex(), c = centreIndex();
  if (p < numPoints && c < numCentres)
    out[(size_t)p * numCentres + c] = hypotf(points[p], centres[c]);
}

int divUp(int a, int b) { return (a + b - 1) / b; }

} // namespace

void allDistances(const float *points, const float *centres, float *out,
                  int numPoints, int numCentres) {
  if (numCentres > 4096)
    return;
  const dim3 block(32, 4);
  const dim3 grid(divUp(numCentres, block.x), divUp(numPoints, block.y));
  distances<<<grid, block>>>(points, centres, out, numPoints, numCentres);
}

void run_program(int numPoints, int numCentres) {
  const auto points = randoms<float>(numPoints);
  const auto centres = randoms<float>(numCentres);
  float *dPoints = upload(points), *dCentres = upload(centres);
  float *out = zeros<float>((long)numPoints * numCentres);
  while (again())
    allDistances(dPoints, dCentres, out, numPoints, numCentres);
  std::vector<float> want;
  for (float point : points)
    for (float centre : centres)
      want.push_back(std::hypot(point, centre));
  expect(out, want);
}
