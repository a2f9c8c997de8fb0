// With `__block_size__` the block may be 1 or left out, and the grid counts clusters.
// RUN: %lint %s | FileCheck %s
__block_size__((256, 1, 1)) __global__ void plain(float *p, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    p[i] = 0;
}
__block_size__((256, 1, 1), (2, 1, 1)) __global__ void paired(float *p, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    p[i] = 0;
}

void run(float *p) {
  plain<<<4>>>(p, 1024);             // CHECK-DAG: L[[#@LINE]]: ok:
  plain<<<4, 1>>>(p, 1024);          // CHECK-DAG: L[[#@LINE]]: ok:
  plain<<<3>>>(p, 1024);             // CHECK-DAG: L[[#@LINE]]: warning: {{.*}}[grid-coverage]
  paired<<<2, 1>>>(p, 1024);         // CHECK-DAG: L[[#@LINE]]: ok:
  paired<<<dim3(8, 70000)>>>(p, 1);  // CHECK-DAG: L[[#@LINE]]: fails:
}
