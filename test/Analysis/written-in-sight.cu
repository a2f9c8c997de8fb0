// Code in sight that was not followed decides these tests, so no error rests on
// them. What is copied from outside can go either way, and hides no warning.
// RUN: %lint %s | FileCheck %s --implicit-check-not=error:
#include <cstdarg>
#include <cstring>
#include <thread>
#include <vector>
static __global__ void k() {}

struct Setter {
  Setter(int *out) : out(out) { *out = 32; }
  void operator()() const { *out = 32; }
  int *out;
};
void emplaced() {
  int size = 64;
  std::vector<Setter> all;
  all.emplace_back(&size);
  if (size > 1024)
    k<<<1, 2048>>>(); // CHECK-DAG: L[[@LINE]]: undecided:
}
void inThread() {
  int size = 64;
  std::thread(Setter(&size)).join();
  if (size > 1024)
    k<<<1, 2048>>>(); // CHECK-DAG: L[[@LINE]]: undecided:
}
static void store(int value, ...) {
  va_list rest;
  va_start(rest, value);
  *va_arg(rest, int *) = value;
  va_end(rest);
}
void variadic() {
  int size = 64;
  store(32, &size);
  if (size > 1024)
    k<<<1, 2048>>>(); // CHECK-DAG: L[[@LINE]]: undecided:
}

struct Op { int params[4]; };
void copiedIn(const Op *op, int rows) {
  float eps;
  std::memcpy(&eps, (const float *)op->params + 1, sizeof(float));
  if (eps >= 0)
    k<<<dim3(1, rows), 32>>>(); // CHECK-DAG: L[[@LINE]]: warning: grid.y exceeds
}
