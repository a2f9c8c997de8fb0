// A kernel may join the tests of its bounds with `|`.
// RUN: %lint %s | FileCheck %s
__global__ void fill(float *p, int n, int m) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  if ((x >= n) | (m == 0))
    return;
  p[x] = 1;
}
void run(float *p, int n) {
  if (n >= 16)
    fill<<<n / 16, 16>>>(p, n, 1); // CHECK: L[[@LINE]]: warning: {{.*}}[grid-coverage]
}
