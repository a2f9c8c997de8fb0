// A macro at file scope names a specialisation.
#include <benchmark/benchmark.h> // Absent: BENCHMARK(f) registers f
__global__ void k() {}
template <int N> void go(benchmark::State &) {
  k<<<1, N>>>(); // BUG: undecided, block.x depends on 'N', which is a parameter of a template that is not instantiated
}
BENCHMARK(go<2048>);
