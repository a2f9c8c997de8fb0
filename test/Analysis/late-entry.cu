// A function that is called through a pointer turns out to need an evaluation
// of its own. Once its file has spent all its steps, that evaluation is short.
// RUN: %lint %s -- -DDEPTH=1 | FileCheck %s --check-prefixes=CHECK,FRESH
// RUN: %lint %s -- -DDEPTH=7 | FileCheck %s --check-prefixes=CHECK,SPENT

#define TEN(X) X X X X X X X X X X

static __global__ void k() {}

static void cheap(bool launch) {
  // CHECK-DAG: L[[@LINE+2]]: fails:
  if (launch)
    k<<<1, 2048>>>();
}

static void costly(bool launch) {
  int threads = 0;
  TEN(TEN(TEN(TEN(threads++;))))
  // FRESH-DAG: L[[@LINE+3]]: fails:
  // SPENT-DAG: L[[@LINE+2]]: undecided: {{.*}}too many steps
  if (launch)
    k<<<1, threads>>>();
}

void (*cheapStep)(bool), (*costlyStep)(bool);

template <int Depth> static void fanOut(bool launch) {
  if constexpr (Depth > 0) {
    TEN(fanOut<Depth - 1>(launch);)
  } else if (launch) {
    k<<<1, 32>>>();
  }
}

template <int N> void spend(void (*step)(bool)) {
  cheap(false);
  costly(false);
  step(true);
  cheapStep = cheap;
  costlyStep = costly;
  fanOut<DEPTH>(false);
}
template void spend<0>(void (*)(bool));
template void spend<1>(void (*)(bool));
template void spend<2>(void (*)(bool));
template void spend<3>(void (*)(bool));
