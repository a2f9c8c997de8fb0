// Past its budget a template's instantiations get no body. What they would have
// done is then unknown, and supports no `ok`.
// RUN: %lint %s --timeout 100 | FileCheck %s

#define TEN(X) X X X X X X X X X X
__global__ void k() {}
static int Threads = 32;

static void launch(int threads) {
  k<<<1, threads>>>(); // CHECK-DAG: L[[@LINE]]: {{undecided|can-fail|fails}}
}

template <int N> static void step(int *p) {
  if (N < 0) {
    TEN(TEN(TEN(*p = *p + N;)))
  }
  launch(N == 99 ? 2048 : 32);
  Threads = N == 99 ? 2048 : 32;
}

template <int N> static void steps(int *p, int which) {
  if (which == N)
    step<N>(p);
  else if constexpr (N < 99)
    steps<N + 1>(p, which);
}

void run(int *p, int which) { steps<0>(p, which); }
void later() {
  k<<<1, Threads>>>(); // CHECK-DAG: L[[@LINE]]: {{undecided|can-fail|fails}}
}
