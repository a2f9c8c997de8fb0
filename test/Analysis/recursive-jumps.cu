// A `break` that is on its way belongs to its own call, and not to a deeper one
// that runs the same statement.
// RUN: %lint %s | FileCheck %s --implicit-check-not=warning:

__global__ void k() {}

static int threads(int mode) {
  int count = 8;
  switch (mode) {
  case 0:
    count = 512;
    break;
  case 1:
    break;
  default:
    count = threads(1) * 4;
  }
  return count;
}
void run(int mode) {
  k<<<1, threads(mode - 1)>>>(); // CHECK: L[[@LINE]]: ok
}
