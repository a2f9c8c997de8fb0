// An unknown lowers the rank of a finding, and does not end the search.
// RUN: %lint %s | FileCheck %s --implicit-check-not=warning: --implicit-check-not=error:
// RUN: %lint %s | FileCheck %s --check-prefix=STATUS
// RUN: %exits 0 launchlint %s --fail-on likely
// RUN: %exits 1 launchlint %s --fail-on possible
// RUN: launchlint %s --format github | FileCheck %s --check-prefix=GITHUB
// RUN: launchlint %s --format sarif | FileCheck %s --check-prefix=SARIF
// GITHUB: ::notice
// SARIF: "level": "note"

#include <absent/library.h>
__global__ void k() {}
int tuned();
bool supported(int);

// What is read from the caller's data is a size, whatever it is called.

void getter(const Box &b) {
  // CHECK-DAG: L[[#@LINE+3]]: warning: the block exceeds 1,024 threads when 'b.volume()' is 1,025
  // CHECK-DAG: L[[#@LINE+2]]: note: this is only possible: it supposes that 'b.volume()', {{.*}} is a size of the caller's data
  // STATUS: L[[#@LINE+1]]: can-fail
  k<<<1, b.volume()>>>();
}

void function(const mxArray *a) {
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'mxGetDimensions(a)[1]' is 65,536
  k<<<dim3(1, mxGetDimensions(a)[1]), 32>>>();
}

void distance(float *first, float *last) {
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.z exceeds 65,535 when 'last - first' is 65,536
  k<<<dim3(1, 1, last - first), 32>>>();
}

void filled(Handle *h) {
  int planes;
  queryExtent(h, &planes);
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'planes' is 65,536
  k<<<dim3(1, planes), 32>>>();
}

// Such a size may be 0, so it supports `ok` only if that does no harm.

void mayBeZero(const Box &b) {
  int hits = b.count_hits();
  // STATUS: L[[#@LINE+1]]: undecided
  k<<<(hits + 31) / 32, 32>>>();
  // STATUS: L[[#@LINE+1]]: ok: {{.*}} supposing that 'b.count_hits()' is a size
  k<<<hits / 32 + 1, 32>>>();
}

// A setting is no size, even if the caller's object gives it.
void setting(const Box &b) {
  // STATUS: L[[#@LINE+1]]: undecided
  k<<<1, b.max_threads()>>>();
}

// A witness holds for every ordinary value of a factor.
void factor(int lines) {
  // CHECK-DAG: L[[#@LINE+3]]: warning: grid.y exceeds 65,535 when 'lines' is 67,107,840
  // CHECK-DAG: L[[#@LINE+2]]: note: this is only possible: it supposes that 'tuned()', {{.*}} is from 1 to 1,024
  // STATUS: L[[#@LINE+1]]: undecided
  k<<<dim3(1, lines / tuned() + 1), 32>>>();
}

void caps() {
  // CHECK-DAG: L[[#@LINE+1]]: warning: the block exceeds 1,024 threads when 'tuned()' is 1,025
  k<<<1, min(tuned(), 2048)>>>();
  k<<<1, min(tuned(), 1024)>>>();
}

void check() {
  int bytes = tuned() * 4;
  if (bytes <= 64 * 1024)
    // CHECK-DAG: L[[#@LINE+1]]: warning: this launch exceeds the 49,152 bytes
    k<<<1, 32, bytes>>>();
}

void opaqueTest(int n) {
  if (supported(n))
    // CHECK-DAG: L[[#@LINE+3]]: warning: the block exceeds 1,024 threads when 'n' is 1,025
    // CHECK-DAG: L[[#@LINE+2]]: note: this is only possible: it supposes that 'supported(n)', {{.*}} lets the run get there
    // STATUS: L[[#@LINE+1]]: undecided
    k<<<1, n>>>();
}

// These tests are most likely the guards that they look like.
void compared(int n) {
  if (n <= tuned())
    k<<<1, n>>>();
}
void clamped(int n) { k<<<1, supported(n) ? n : 1024>>>(); }

// A check leaves its argument as it was.
void presumed(int slices) {
  dim3 grid(1, slices);
  absent::CheckShape(grid);
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'slices' is 65,536
  k<<<grid, 32>>>();
}
void mayBeClamped(int slices) {
  dim3 grid(1, slices);
  absent::fit(&grid);
  k<<<grid, 32>>>();
}
