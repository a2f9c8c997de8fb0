// A member template is called with all its arguments, in a class template that
// is never instantiated.
// RUN: %lint %s | FileCheck %s

__global__ void k() {}

template <class Key> struct Tests {
  template <int Threads> void run() {
    Key *keys = nullptr;
    k<<<1, Threads>>>(); // CHECK: L[[@LINE]]: {{ok|undecided}}
  }
  void all() { run<32>(); }
};
