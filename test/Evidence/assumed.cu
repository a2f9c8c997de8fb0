// It fails within a bound that the user has stated.
// RUN: %lint --single-file --show-unlikely %s | FileCheck %s
static __global__ void k() {}

// CHECK-DAG: L[[#@LINE+2]]: note: this is likely: it fails within the assumption 'heads <= 100000'
void bounded(int heads) {
  // launchlint: assume heads <= 100000
  k<<<dim3(1, heads), 32>>>();
}

// CHECK-DAG: L[[#@LINE+2]]: note: this is likely: it fails within the assumption 'n >= 0'
void empty(int n) {
  // launchlint: assume n >= 0
  k<<<(n + 31) / 32, 32>>>();
}

// A bound from the other side says nothing.
// CHECK-DAG: L[[#@LINE+3]]: note: this is only possible: nothing prevents it
void below(int depth) {
  // launchlint: assume depth >= 8
  k<<<dim3(1, depth), 32>>>();
}
