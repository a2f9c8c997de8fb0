// A parameter with the name of a global is no writer of it.
// RUN: %lint %s | FileCheck %s
// RUN: %lint %s --no-shortcuts | FileCheck %s

static int threads = 64;

void prototype(int threads);
__global__ void k(int threads) {}

void f() {
  k<<<1, threads>>>(1); // CHECK: L[[@LINE]]: ok: k grid (1, 1, 1) block (64, 1, 1)
}
