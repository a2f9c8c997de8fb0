// Advice fits the code.
// RUN: %lint %s | FileCheck %s
#include <algorithm>
static __global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: round the division up
void down(int n) { k<<<n / 128, 128>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: skip the launch when there is nothing to do
void up(int first, int last) { k<<<(last - first - 1) / 128 + 1, 128>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: lower the cap to 1,024
void capped(int n) { k<<<1, std::min(n, 2048)>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: lower the cap to 65,535
void cappedGrid(int n) { k<<<dim3(1, std::min(n, 65536)), 32>>>(); }
