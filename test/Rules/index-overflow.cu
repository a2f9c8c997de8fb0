// RUN: %lint %s --arch sm_90 --single-file --disable all --enable index-overflow \
// RUN:   | FileCheck %s --implicit-check-not=warning:
// RUN: launchlint limits %s --single-file | FileCheck %s --check-prefix=LIMIT

#include <climits>
#include <cstdint>

__global__ void flat(float *p, int64_t n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    p[i] = 0;
}
void wideSize(float *p, int64_t n) {
  // CHECK-DAG: L[[@LINE+2]]: warning: an offset in 'flat' overflows 'int' when 'n' is 2,147,483,649 or more
  // CHECK-DAG: L[[@LINE+1]]: note: this is likely: the kernel is given a size of 64 bits
  flat<<<(n + 255) / 256, 256>>>(p, n);
}
void oneSide(float *p, const int64_t *shape) {
  // CHECK-DAG: L[[@LINE+2]]: warning: an offset in 'flat' overflows 'int' when 'shape[1]'
  // CHECK-DAG: L[[@LINE+1]]: note: this is only possible: 'shape[1]' seems to be one side of the data
  flat<<<(shape[1] + 255) / 256, 256>>>(p, shape[1]);
}
void checked(float *p, int64_t n) {
  if (n <= INT_MAX)
    flat<<<(n + 255) / 256, 256>>>(p, n);
}
bool canUse32BitIndexMath(const float *p, int64_t n);
void asked(float *p, int64_t n) {
  if (canUse32BitIndexMath(p, n))
    flat<<<(n + 255) / 256, 256>>>(p, n);
}

__global__ void rowEach(float *p, int width) {
  int row = blockIdx.x;
  for (int i = threadIdx.x; i < width; i += blockDim.x)
    p[row * width + i] = 0;
}
void eachFactorChecked(float *p, int64_t rows, int64_t width) {
  if (rows > INT_MAX || width > INT_MAX)
    return;
  // CHECK-DAG: L[[@LINE+2]]: warning: an offset in 'rowEach' overflows 'int' when
  // CHECK-DAG: note: this is likely: the host checks that a size fits 32 bits
  rowEach<<<rows, 256>>>(p, width);
}
void eachFactorCapped(float *p, int rows, int width) {
  // CHECK-DAG: note: this is likely: each factor is checked, but not the product
  if (rows > 1000000 || width > 8192)
    return;
  // CHECK-DAG: L[[@LINE+1]]: warning: an offset in 'rowEach' overflows 'int' when
  rowEach<<<rows, 256>>>(p, width);
}
void productChecked(float *p, int64_t rows, int64_t width) {
  if (rows * width <= INT_MAX)
    rowEach<<<rows, 256>>>(p, width);
}
void wideOnHost(float *p, int64_t tokens, int64_t hidden) {
  // CHECK-DAG: L[[@LINE+2]]: warning: an offset in 'rowEach' overflows 'int' when 'tokens' is 524,289 or more
  // CHECK-DAG: L[[@LINE+1]]: note: this is only possible
  rowEach<<<tokens, 256>>>(p, hidden);
}
// CHECK-DAG: L[[@LINE+3]]: warning: an offset in 'rowEach' overflows 'int' when 'rows' is
// CHECK-DAG: L[[@LINE+2]]: note: this is only possible
// CHECK-DAG: L[[@LINE+1]]: note: this is where 'width' is
void allNarrow(float *p, int rows, int width) { rowEach<<<rows, 256>>>(p, width); }
// LIMIT: oneSize
// LIMIT-NEXT: rows up to 524,288: {{.*}} an offset in 'rowEach' overflows 'int'
void oneSize(float *p, int rows) { rowEach<<<rows, 256>>>(p, 4096); }

int rowsOf(const void *table), widthOf(const void *table);
void sizesOutOfSight(float *p, const void *table) {
  // CHECK-DAG: L[[@LINE+1]]: warning: an offset in 'rowEach' overflows 'int'
  rowEach<<<rowsOf(table), 256>>>(p, widthOf(table));
}

__device__ void loadRow(const float *row);
__global__ void handsOn(const float *p, int width) { loadRow(p + blockIdx.x * width); }
// CHECK-DAG: L[[@LINE+1]]: warning: an offset in 'handsOn' overflows 'unsigned int'
void handedOn(float *p, int rows, int width) { handsOn<<<rows, 32>>>(p, width); }

__global__ void testsTheWideOne(float *p, int64_t n) {
  int64_t wide = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = wide; wide < n; wide += blockDim.x * gridDim.x, i = wide)
    p[i] = 0;
}
void counterIsWide(float *p, int n) { testsTheWideOne<<<(n + 255) / 256, 256>>>(p, n); }

__global__ void widened(float *p, int width) {
  int row = blockIdx.x;
  p[int64_t(row * width) + threadIdx.x] = 0;
}
__global__ void widenedFirst(float *p, int width) {
  int row = blockIdx.x;
  p[int64_t(row) * width + threadIdx.x] = 0;
}
void products(float *p, int rows, int width) {
  // CHECK-DAG: L[[@LINE+2]]: warning: an offset in 'widened' overflows 'int'
  // CHECK-DAG: L[[@LINE+1]]: note: this is likely: the product is given 64 bits
  widened<<<rows, 32>>>(p, width);
  widenedFirst<<<rows, 32>>>(p, width);
}

__global__ void strides(float *p, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    p[i] = 0;
}
void counters(float *p, int n) {
  // CHECK-DAG: L[[@LINE+1]]: warning: the counter of a loop in 'strides' overflows 'int' when 'n' is 1,073,741,825 or more
  strides<<<(n + 255) / 256, 256>>>(p, n);
  strides<<<1024, 256>>>(p, n);
}

template <class Index> __global__ void chosen(float *p, Index width) {
  Index row = blockIdx.x;
  p[row * width] = 0;
}
__global__ void gathers(float *p, const int *rows, int width) { p[rows[blockIdx.x] * width] = 0; }
void notPlain(float *p, const int *from, int64_t rows, int64_t width) {
  chosen<int><<<rows, 1>>>(p, width);
  gathers<<<rows, 1>>>(p, from, width);
}
