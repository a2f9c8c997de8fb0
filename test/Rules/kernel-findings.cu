// What the two rules about a kernel's body say, and at which input.
// RUN: %exits 1 launchlint %s --arch sm_90 --show-unlikely --fail-on warning > %t
// RUN: FileCheck %s < %t && grep warning: %t | count 10

#include <algorithm>
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
__global__ void one(float *p, int n) {
  int i = INDEX;
  if (i < n)
    p[i] = 1;
}
void roundsDown(float *p, int n) {
  if (n >= 256)
    one<<<n / 256, 256>>>(p, n);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} warning: grid.x leaves indices of 'one' with no thread when 'n' is 257, for example [grid-coverage]
  // CHECK-DAG: :[[@LINE-2]]:{{.*}} note: round the division up
  // CHECK-DAG: note: the kernel works on the indices below 257, and no thread gets to 256
}
void clamped(float *p, int n) {
  one<<<std::min((n + 255) / 256, 1024), 256>>>(p, n);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} warning: grid.x leaves indices of 'one' with no thread when 'n' is 262,145 or more
  // CHECK-DAG: :[[@LINE-2]]:{{.*}} note: loop in the kernel with a stride of the whole grid
}
void otherBlock(float *p, int n) {
  one<<<(n + 511) / 512, 256>>>(p, n);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} warning: grid.x leaves indices of 'one' with no thread when 'n' is 257 or more
}
void constant(float *p) {
  one<<<3, 256>>>(p, 1000);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} warning: grid.x leaves index 768 of 'one' with no thread
}

__global__ void inclusive(float *p, int n) {
  int i = INDEX;
  if (i > n)
    return;
  p[i] = 1;
}
void offByOne(float *p, int n) {
  inclusive<<<(n + 255) / 256, 256>>>(p, n);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} note: this is unlikely: only the index at an inclusive bound is missed
}

__global__ void part(float *p, int n, int each) {
  int i = blockIdx.x * each + threadIdx.x;
  if (i < n)
    p[i] = 1;
}
void parts(float *p, int n, int each) {
  if (each <= 256 && n >= each)
    part<<<n / each, 256>>>(p, n, each);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} note: this is unlikely: the grid is divided by an input
}

__global__ void stage(double *p) {
  extern __shared__ double row[];
  row[threadIdx.x] = p[threadIdx.x];
}
void noBytes(double *p) {
  stage<<<1, 256>>>(p);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} warning: 'stage' uses dynamic shared memory, and the launch gives it none [shared-overrun]
}
void elements(double *p) {
  stage<<<1, 256, 256>>>(p);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} warning: 'stage' touches 2,048 bytes of dynamic shared memory, and the launch gives 256
}
void narrower(double *p) {
  stage<<<1, 256, 256 * sizeof(float)>>>(p);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} warning: 'stage' touches 2,048 bytes of dynamic shared memory, and the launch gives 1,024
}

__global__ void fixed(float *p) {
  __shared__ float tile[256];
  tile[threadIdx.x] = p[threadIdx.x];
}
void checkedBlock(float *p, int n, int lanes) {
  if (lanes <= 1024)
    fixed<<<(n + lanes - 1) / lanes, lanes>>>(p);
  // CHECK-DAG: :[[@LINE-1]]:{{.*}} warning: 'fixed' overruns 'tile' in shared memory when 'lanes' is from 257 to 1,024
  // CHECK-DAG: note: this needs 1,028 bytes, and 'tile' has 1,024
}

// A row that is copied in vectors is a multiple of them.
__global__ void vectors(const float4 *p, int n) {
  extern __shared__ float4 quads[];
  for (int i = threadIdx.x; i * 4 < n; i += blockDim.x)
    quads[i] = p[i];
}
void wholeVectors(const float4 *p, int n) {
  if (n <= 4096)
    vectors<<<1, 256, n * sizeof(float)>>>(p, n);
}
