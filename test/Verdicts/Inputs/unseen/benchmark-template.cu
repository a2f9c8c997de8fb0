// Google Benchmark registers a template.
#include <benchmark/benchmark.h> // Absent: BENCHMARK_TEMPLATE(f, a) registers f<a>
__global__ void k() {}
template <int N> void go(benchmark::State &) {
  k<<<1, N>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
BENCHMARK_TEMPLATE(go, 2048)->Arg(8);
