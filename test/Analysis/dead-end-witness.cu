// A witness is an input with which the program gets as far as the launch.
// RUN: launchlint %s --format json > %t; FileCheck %s < %t

__global__ void k(int) {}

void run(int n) {
  int each = 4096 / (n - 1);
  k<<<n, 2048>>>(each);
}
// CHECK: "witness"
// CHECK-NOT: "n": 1
// CHECK: "n": 2

void withoutInputs(int rows) {
  int parts = rows / 1001;
  rows /= parts;
  k<<<1, 4096>>>(0);
}
// CHECK: "witness"
// CHECK: "rows": 1001
