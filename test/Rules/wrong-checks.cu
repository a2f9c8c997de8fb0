// A check that was meant to keep the limit, and does not, is pointed at.
// RUN: %lint %s --arch sm_90 --single-file | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void k() {}

void forgetsY(int rows, int planes) {
  dim3 grid(1, rows, planes);
  if (grid.z > 65535)
    return;
  k<<<grid, 32>>>();
  // CHECK: L[[@LINE-1]]: warning: grid.y exceeds 65,535 when 'rows' is 65,536 or more
  // CHECK: L[[@LINE-4]]: note: this checks grid.z but not grid.y
}

void wrongAxis(int rows) {
  cudaDeviceProp prop;
  cudaGetDeviceProperties(&prop, 0);
  if (rows <= prop.maxGridSize[0])
    k<<<dim3(1, rows), 32>>>();
  // CHECK: L[[@LINE-1]]: warning: grid.y exceeds 65,535 when 'rows' is 65,536 or more
  // CHECK: L[[@LINE-3]]: note: this check compares grid.y with 2,147,483,647, but the limit is 65,535
}

void offByOne(int rows) {
  if (rows > 65536)
    return;
  k<<<dim3(1, rows), 32>>>();
  // CHECK: L[[@LINE-1]]: warning: grid.y exceeds 65,535 when 'rows' is 65,536 [grid-size]
  // CHECK: L[[@LINE-4]]: note: this check compares grid.y with 65,536, but the limit is 65,535
}

void wrongLimit(int rows) {
  if (rows <= 100000)
    k<<<dim3(1, rows), 32>>>();
  // CHECK: L[[@LINE-1]]: warning: grid.y exceeds 65,535 when 'rows' is from 65,536 to 100,000
}
