// The 264 static bytes are padded to 272, as ptxas reports for this kernel.
// RUN: %lint %s --arch sm_90 | FileCheck %s

__global__ void stage(float *data) {
  __shared__ float fixed[66];
  extern __shared__ float dynamic[];
  fixed[threadIdx.x] = dynamic[threadIdx.x] = data[0];
}

void fits(float *data) { stage<<<1, 32, 49152 - 272>>>(data); }
void breaks(float *data) { stage<<<1, 32, 49152 - 264>>>(data); }
// CHECK-DAG: L[[@LINE-2]]: ok:
// CHECK-DAG: L[[@LINE-2]]: can-fail:
