// Only the threads in range get to the barrier. The others end, and so are not
// waited for.
#include "program.h"

__global__ void subtractFirst(const int *prices, int *changes, int days) {
  __shared__ int opening[128];
  const int day = blockIdx.x * 128 + threadIdx.x;
  const size_t at = (size_t)blockIdx.y * days + day;
  if (day < days) {
    opening[threadIdx.x] = prices[at];
    __syncthreads();
    changes[at] = opening[threadIdx.x] - opening[0] + 1;
  }
}

void priceChanges(const int *prices, int *changes, int stocks, int days) {
  dim3 grid((days + 127) / 128, stocks);
  subtractFirst<<<grid, 128>>>(prices, changes, days);
}

void run_program(int stocks, int days) {
  const auto prices = randoms<int>((long)stocks * days);
  int *in = upload(prices), *out = zeros<int>(prices.size());
  while (again())
    priceChanges(in, out, stocks, days);
  auto want = prices;
  for (size_t i = 0; i < want.size(); ++i)
    want[i] -= prices[i - i % days % 128] - 1;
  expect(out, want);
}
