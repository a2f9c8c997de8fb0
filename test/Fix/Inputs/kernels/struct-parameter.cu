// The arguments come in a struct, grid.z stands for two indices, and the warp
// is a cooperative group.
#include "program.h"
#include <algorithm>
#include <cooperative_groups.h>

namespace cg = cooperative_groups;

struct PoolParams {
  const int *input;
  int *output;
  int batch, channels, area;
};

__global__ void globalMaxPool(const PoolParams p) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const int n = blockIdx.z / p.channels;
  const int c = blockIdx.z % p.channels;
  const int *plane = p.input + ((size_t)n * p.channels + c) * p.area;

  int best = 0;
  for (int i = warp.thread_rank(); i < p.area; i += warp.size())
    best = max(best, plane[i]);
  for (int delta = 16; delta > 0; delta /= 2)
    best = max(best, warp.shfl_down(best, delta));
  if (warp.thread_rank() == 0)
    p.output[(size_t)c * p.batch + n] = best;
}

constexpr int kChannels = 4;

void pool(const int *input, int *output, int batch, int area) {
  const PoolParams params{input, output, batch, kChannels, area};
  const dim3 grid{1, 1, static_cast<unsigned>(params.batch * params.channels)};
  globalMaxPool<<<grid, 32>>>(params);
}

void run_program(int batch, int area) {
  const auto values = randoms<int>((long)batch * kChannels * area);
  std::vector<int> want((long)batch * kChannels);
  int *input = upload(values), *output = upload(want);
  while (again())
    pool(input, output, batch, area);
  for (size_t plane = 0; plane < want.size(); ++plane)
    want[plane % kChannels * batch + plane / kChannels] = *std::max_element(
        values.begin() + plane * area, values.begin() + (plane + 1) * area);
  expect(output, want);
}
