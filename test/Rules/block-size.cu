// RUN: %lint %s --arch sm_90 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void k() {}

void run_case(long n) {
  dim3 tile(32, 33);
  k<<<1, tile>>>();
  // CHECK: L[[@LINE-1]]: error: this block has 1,056 threads, sm_90 allows 1,024 [block-size]
  // CHECK-NEXT: L[[@LINE-3]]: note: 'tile' is (32, 33, 1)
  k<<<1, dim3(1, 1, 65)>>>();
  // CHECK: L[[@LINE-1]]: error: block.z is 65, sm_90 allows 64 [block-size]
  // CHECK: note: block.z has a lower limit than x and y
  // The product is 2^32, which is 0 in the type of a dimension.
  k<<<1, dim3(65536, 65536)>>>();
  // CHECK: L[[@LINE-1]]: error: this block has 4,294,967,296 threads

  k<<<1, dim3(n, n)>>>();
  // CHECK: L[[@LINE-1]]: warning: the block exceeds 1,024 threads when 'n' is 33 or more [block-size]
  k<<<1, (n + 1) / 2>>>();
  // CHECK: L[[@LINE-1]]: note: likewise, the block exceeds 1,024 threads when 'n' is 2,049 or more

  k<<<1, 1024>>>();                // CHECK: L[[@LINE]]: ok:
  k<<<1, dim3(4, 4, 64)>>>();      // CHECK: L[[@LINE]]: ok:
  k<<<1, n < 1024 ? n : 1024>>>(); // CHECK: L[[@LINE]]: ok:
  k<<<1, (n - 1) % 1024 + 1>>>();  // CHECK: L[[@LINE]]: ok:
}
