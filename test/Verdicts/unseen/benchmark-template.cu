// Google Benchmark registers a template.
#include <benchmark/benchmark.h> // Absent: BENCHMARK_TEMPLATE(f, a) registers f<a>
__global__ void k() {}
template <int N> void go(benchmark::State &) {
  k<<<1, N>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
BENCHMARK_TEMPLATE(go, 2048)->Arg(8);
