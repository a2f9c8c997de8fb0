// RUN: %lint %s --arch sm_90 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void k() {}
template <int N> __global__ void __launch_bounds__(N) bounded() {}

// A second instantiation can have a fault of its own with the same sizes.
template <int N> void launch(int n) {
  // CHECK-DAG: L[[@LINE+2]]: warning: {{.*}} when 'n' is 1,025 or more [block-size]
  // CHECK-DAG: L[[@LINE+1]]: warning: {{.*}} when 'n' is 129 or more [launch-bounds]
  bounded<N><<<1, n + 0>>>();
}
void instantiate(int n) { launch<0>(n), launch<128>(n); }

// Of many paths, the one with the smallest witness is reported.
static void tiled(int rows, int tile) {
  // CHECK-DAG: L[[@LINE+1]]: warning: grid.y exceeds 65,535 when 'rows' is 131,071 or more
  k<<<dim3(1, (rows + tile - 1) / tile), 32>>>();
}
void tiles(int kind, int rows) {
  for (int tile : {4, 5, 6, 7, 8, 9, 10, 2, 3})
    if (kind == tile)
      tiled(rows, tile);
}

// An error is found after another path has left the launch undecided.
int elsewhere();
template <bool Free> void opaque() {
  int x = elsewhere();
  // CHECK-DAG: L[[@LINE+1]]: error: {{.*}} [{{block-size|zero-dimension}}]
  k<<<1, Free ? x : (x & 1 ? 2048 : 0)>>>();
}
void freeFirst() { opaque<true>(), opaque<false>(); }

// A path on which every size overflows says nothing, if there is another.
template <bool Huge> void scaled(int n) {
  if (n >= 40000)
    k<<<Huge ? n * 65536 : 1, 32>>>(); // CHECK-DAG: L[[@LINE]]: ok:
}
void both(int n) { scaled<true>(n), scaled<false>(n); }
void alone(int n) {
  // CHECK-DAG: L[[@LINE+2]]: undecided: {{.*}}overflows for every input
  if (n >= 40000)
    k<<<n * 65536, 32>>>();
}
