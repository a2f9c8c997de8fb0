// Arithmetic survives a type or a helper that is not in sight.
// RUN: %lint %s | grep -v 'note:\|warning:' | FileCheck %s

#include <absent/integers.h>
#include <algorithm>
__global__ void k() {}

void helpers(int n) {
  k<<<dim3(1, absent::ceildiv(n, 8)), 32>>>();    // CHECK: L[[@LINE]]: can-fail: k grid (1, (n + 7) / 8, 1)
  k<<<1, ALIGN_UP(n, 32)>>>();                    // CHECK: L[[@LINE]]: can-fail: {{.*}} block ((n + 31) / 32 * 32, 1, 1)
  k<<<1, CUB_MIN(DivideAndRoundUp(n, 4), 64)>>>(); // CHECK: L[[@LINE]]: ok: {{.*}} block (min((n + 3) / 4, 64), 1, 1)
  k<<<1, divide(n, 4)>>>();                       // CHECK: L[[@LINE]]: undecided
}

void cap(Extent n) {
  k<<<dim3(1, std::min(n, static_cast<Extent>(65536))), 32>>>(); // CHECK: L[[@LINE]]: can-fail: k grid (1, min(n, 65536), 1)
}

void guard(Extent n) {
  if (n <= 65535)
    k<<<dim3(1, n), 32>>>(); // CHECK: L[[@LINE]]: ok
}
