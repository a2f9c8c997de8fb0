// A launch at the end of a long path is first judged on the last part of it.
// What the first part says of its sizes still counts.
// RUN: %lint %s | FileCheck %s

__global__ void k() {}

#define CHECK1(i) if (flags[i]) return;
#define CHECK4(i) CHECK1(i) CHECK1(i + 1) CHECK1(i + 2) CHECK1(i + 3)
#define CHECK16(i) CHECK4(i) CHECK4(i + 4) CHECK4(i + 8) CHECK4(i + 12)
#define MANY_CHECKS CHECK16(0) CHECK16(16) CHECK16(32) CHECK16(48) CHECK16(64)

void empty(int n, const bool *flags) {
  if (n != 0)
    return;
  MANY_CHECKS
  // CHECK-DAG: L[[@LINE+1]]: error: grid.x is 0
  k<<<n, 32>>>();
}

void guarded(int n, const bool *flags) {
  if (n > 1000)
    return;
  MANY_CHECKS
  // CHECK-DAG: L[[@LINE+1]]: ok: k grid (1, n, 1)
  k<<<dim3(1, n), 32>>>();
}
