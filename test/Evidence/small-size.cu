// A block or shared memory that grows with an input fails at a small size.
// RUN: %lint --single-file --show-unlikely %s | FileCheck %s
static __global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: 1,025 is a small size for 'width'
void block(int width) { k<<<1, width>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: 12,289 is a small size for 'bins'
void shared(int bins) { k<<<1, 32, bins * 4>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is likely: 1,024 is a small size for 'depth'
void steep(int depth) { k<<<dim3(1, depth * 64), 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void slow(int width) { k<<<1, width / 4096 + 1>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
void grid(int depth) { k<<<dim3(1, depth), 32>>>(); }

// The size of a tile is the author's choice.
// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: nothing prevents it
static void tiled(int n, int step) { k<<<(n + step - 1) / step, step>>>(); }
void withTile(int n, int step) { tiled(n, step); }
