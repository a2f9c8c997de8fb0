// An opaque opt-in covers the bytes of a witness and of its control, as far as
// the GPU allows. Otherwise the GPU would refuse both for a second reason.
// RUN: launchlint %s --arch sm_90 --single-file --format json | FileCheck %s
extern int table[];

// CHECK: "message": "this launch exceeds the 232,448 bytes
// CHECK: "sharedBytes": 232452,
// CHECK-NEXT: "sharedOptIn": 232448,
// CHECK: "control"
// CHECK: "sharedBytes": 232448,
__global__ void tall() {}
void tooMuch(int rows, int i) {
  cudaFuncSetAttribute(tall, cudaFuncAttributeMaxDynamicSharedMemorySize, table[i]);
  tall<<<1, 32, rows * 4>>>();
}

// CHECK: "message": "an offset in 'wide' overflows
// CHECK: "sharedBytes": 4096,
// CHECK-NEXT: "sharedOptIn": 4096,
// CHECK: "refused": false,
__global__ void wide(float *p, int cols) {
  int row = blockIdx.x;
  for (int i = threadIdx.x; i < cols; i += blockDim.x)
    p[row * cols + i] = 0;
}
void covered(float *p, int rows, int cols, int i) {
  cudaFuncSetAttribute(wide, cudaFuncAttributeMaxDynamicSharedMemorySize, table[i]);
  wide<<<rows, 32, 4096>>>(p, cols);
}
