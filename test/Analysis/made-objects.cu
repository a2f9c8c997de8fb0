// A constructor that make_unique or make_shared runs is followed.
// RUN: %lint %s | FileCheck %s --implicit-check-not=undecided

#include <memory>
__global__ void k() {}

namespace {
struct Plain {
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.x is 0 when 'count' is 63 or less
  explicit Plain(size_t n) { k<<<n / 64, 64>>>(); }
};
template <class T> struct Generic {
  // CHECK-DAG: L[[#@LINE+1]]: {{error|warning}}: this block has 2,048 threads
  Generic(T *, int n) { k<<<1, n>>>(); }
  void use() {}
};
} // namespace

void unique(size_t count) { auto p = std::make_unique<Plain>(count); }
void shared() { std::make_shared<Generic<float>>(nullptr, 2048)->use(); }
