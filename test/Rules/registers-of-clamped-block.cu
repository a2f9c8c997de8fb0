// A block of at most 256 threads fits whatever registers its kernel takes.
// RUN: %lint %s | FileCheck %s

__global__ void k() {}

void clamped(int n) { k<<<1, min(n, 256)>>>(); }
// CHECK: L[[@LINE-1]]: ok: {{.*}} shared 0{{$}}

void larger(int n) { k<<<1, min(n, 512)>>>(); }
// CHECK: L[[@LINE-1]]: ok: {{.*}} at most 128 registers
