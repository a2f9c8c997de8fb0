// A missing brace puts the declaration of a member into a template's body.
// RUN: %lint %s --single-file | FileCheck %s

__global__ void k() {}

template <class T> void launch() {
  struct Runner {
    void run();
  };
  void Runner::run();
  k<<<1, 64>>>(); // CHECK: L[[@LINE]]: ok: k grid (1, 1, 1) block (64, 1, 1)
}
template void launch<int>();
