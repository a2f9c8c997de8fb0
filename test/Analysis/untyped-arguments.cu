// An argument that did not resolve leaves the choice of a callee to the others.
// Alone, since much of this repository names `open` and `table`.
// RUN: %lint --single-file %s | FileCheck %s
#include <absent/lib.h>

__global__ void k() {}
template <int Threads, class T>
__global__ void __launch_bounds__(Threads) bounded(T *) {}

struct Narrow { enum { threads = 64 }; };
template <class T> struct Base { int rows; };
template <class T> struct Image : Base<T> {};

template <class Policy, class T>
void run(const Base<T> &image, cudaStream_t) {
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'image.rows' is 65,536
  k<<<dim3(1, image.rows), Policy::threads>>>();
}
template <class Policy> void run(int, cudaStream_t) {}
void overloaded(const Image<float> &image) { run<Narrow>(image, lib::stream()); }

void deduced(lib::Tensor x) {
  bounded<128><<<1, 128>>>(x.data()); // CHECK-DAG: L[[#@LINE]]: ok:
  // CHECK-DAG: L[[#@LINE+1]]: error: this block has 256 threads, the launch bounds
  bounded<128><<<1, 256>>>(x.data());
}

// Here the untyped argument is the one that chooses.
template <class T> static int threadsFor(T *) { return 2048; }
static int threadsFor(int) { return 32; }
void open(lib::Tensor x) {
  k<<<1, threadsFor(x.data())>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}

static void small(int rows) { k<<<dim3(1, rows / 2 + 1), 32>>>(); } // CHECK-DAG: L[[#@LINE]]: can-fail:
static void large(int rows) { k<<<rows, 32>>>(); } // CHECK-DAG: L[[#@LINE]]: ok:
void table(int from, int to, int rows) {
  static void (*const functions[2][2])(int) = {{small, large}, {large, small}};
  functions[from][to](rows);
}

template <int Tile, class T> static void tiled(const lib::View<T> &view);
template <int Tile, class T> static void tiled(const lib::View<T> &view) {
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'view.rows' is 1,048,560
  k<<<dim3(1, view.rows / Tile + 1), Tile>>>();
}
void undeducible(const lib::View<float> &view) { tiled<16>(view); }
