// RUN: %lint %s --arch sm_90 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void k() {}

void run_case(long n) {
  int size = 100;
  k<<<size / 256, 256>>>();
  // CHECK: L[[@LINE-1]]: error: grid.x is 0, sm_90 allows no less than 1 [zero-dimension]
  k<<<1, dim3(16, 16, 0)>>>();
  // CHECK: L[[@LINE-1]]: error: block.z is 0
  k<<<size - 101, 32>>>();
  // CHECK: L[[@LINE-1]]: error: grid.x is -1, which becomes 4,294,967,295

  k<<<n / 256, 256>>>();
  // CHECK: L[[@LINE-1]]: warning: grid.x is 0 when 'n' is 255 or less [zero-dimension]
  // CHECK: note: round the division up
  k<<<1, n % 256>>>();
  // CHECK: L[[@LINE-1]]: warning: block.x is 0 when 'n' is 256 [zero-dimension]

  k<<<(n - 1) / 256 + 1, 256>>>();       // CHECK: L[[@LINE]]: ok:
  k<<<n / 256 + (n % 256 != 0), 256>>>(); // CHECK: L[[@LINE]]: ok:
  if (n >= 256)
    k<<<n / 256, 256>>>(); // CHECK: L[[@LINE]]: ok:
  if (n % 256)
    k<<<1, n % 256>>>(); // CHECK: L[[@LINE]]: ok:
}
