// A call whose arguments do not parse may give another value at each turn, so
// the loop may end after the first.
// RUN: %lint %s | FileCheck %s
__global__ void k() {}

void countWhileThereIsMore(int *parts) {
  int threads = 0;
  while (thereIsMore(int p, parts))
    threads += 32;
  // CHECK: L[[#@LINE+1]]: undecided: k {{.*}}turns * 32 + 32{{[ ,].*}} block.x depends on 'thereIsMore(int p, parts)'
  k<<<1, threads>>>();
}
