// RUN: %lint %s --enable empty-input | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void k() {}

// The warning about small inputs covers the empty one, on each path.
template <int Tile> void tiled(int n) {
  // CHECK: L[[@LINE+1]]: warning: {{.*}} [zero-dimension]
  k<<<n / Tile, 256>>>();
}
void tiles(int n) { tiled<128>(n), tiled<256>(n); }
