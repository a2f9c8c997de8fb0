// The name of a callee is a part of a reason's words, and decides nothing.
// RUN: %lint %s | FileCheck %s

__global__ void k() {}
void readStats(int *);
void readMemcpyStats(int *);

void plain() {
  int n;
  readStats(&n);
  // CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}}'n', which may be set by 'readStats'; describe that code in a model{{$}}
  k<<<n, 32>>>();
}

void namedAsACopy() {
  int n;
  readMemcpyStats(&n);
  // CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}}'n', which may be set by 'readMemcpyStats'; describe that code in a model{{$}}
  k<<<n, 32>>>();
}

void laterThroughAKeptPointer() {
  int n, m;
  readStats(&n);
  n = 1;
  readMemcpyStats(&m);
  // CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}} 'readMemcpyStats' through a kept pointer;
  k<<<n, 32>>>();
}
