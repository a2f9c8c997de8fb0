// A macro at file scope names a specialisation.
#include <benchmark/benchmark.h> // Absent: BENCHMARK(f) registers f
__global__ void k() {}
template <int N> void go(benchmark::State &) {
  k<<<1, N>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
BENCHMARK(go<2048>);
