// Arithmetic and calls beside code that has no type yet.
// RUN: %lint %s | FileCheck %s
#include <algorithm>
#include <numeric>
#include <missing.h>

__global__ void k() {}

struct Money {};
Money operator+(Money, Money);
Money operator/(Money, int);

template <class V> void unrelatedOperator(V &v) {
  // CHECK-DAG: L[[@LINE+1]]: ok: k grid ((v.size() + 127) / 128, 1, 1)
  k<<<(v.size() + 127) / 128, 128>>>();
}

template <class A, class B> A tiles(A x, B y) { return (x + y - 1) / y; }

template <class T> void neverInstantiated(unsigned d) {
  unsigned width = std::gcd(16 / sizeof(T), d);
  // CHECK-DAG: L[[@LINE+1]]: ok: k grid (1, 1, 1) block (32, (min(d /
  k<<<1, dim3(32, tiles(std::min(1024u, d / width), 32))>>>();
}

void compound(lib::Tensor t) {
  int threads = 4096;
  threads -= t[0];
  // CHECK-DAG: L[[@LINE+1]]: undecided: {{.*}}may be set by 'threads -= t[0]'
  k<<<1, threads>>>();
}

class LIB_API Exported {};
LIB_API int blockSize() { return 2048; }
// CHECK-DAG: L[[@LINE+1]]: error: this block has 2,048 threads
void decorated() { k<<<1, blockSize()>>>(); }

// CHECK-DAG: L[[@LINE+1]]: ok: k grid (1, 1, 1) block (256, 1, 1)
void bytes(uchar *p) { k<<<1, 256 * sizeof(uchar)>>>(); }
