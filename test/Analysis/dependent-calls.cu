// A template that nothing instantiates is followed through its calls.
// RUN: %lint %s | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

template <class T> __global__ void k(T *) {}

template <class T> void forward(T *p, dim3 grid, dim3 block) { k<<<grid, block>>>(p); }

template <class T> void tall(T *p, int lines) {
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'lines' is 65,536
  forward(p, dim3(1, lines), dim3(32));
}

template <int Warps, class T> void wide(T *p) {
  // CHECK-DAG: L[[#@LINE+1]]: warning: this block has 2,048 threads
  k<<<1, Warps * 32>>>(p);
}

template <class T> void both(T *p, bool many) {
  if (many)
    wide<64>(p);
  else
    wide<4>(p);
}
