// A specifier may stand between a type and the name that it declares.
// RUN: %lint %s | FileCheck %s
__global__ void k() {}

namespace tuning {
int constexpr threads() { return 2048; }
template <class T> T constexpr twice(T n) { return 2 * n; }
int static constexpr width = 2000;
} // namespace tuning

void run() {
  k<<<1, tuning::threads()>>>();   // CHECK-DAG: L[[#@LINE]]: fails:
  k<<<1, tuning::twice(1024)>>>(); // CHECK-DAG: L[[#@LINE]]: fails:
  k<<<1, tuning::width>>>();       // CHECK-DAG: L[[#@LINE]]: fails:
}
