// A pointer that the analysis loses track of can still be written through. Each
// launch but the last three is valid.
// RUN: %lint %s --arch sm_90 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
// RUN: %lint %s --arch sm_90 | FileCheck %s --check-prefix=WHY

#include <algorithm>
#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <functional>
#include <vector>

__global__ void k() {}

struct Slot {
  int *value;
  int count;
};

void clamp(int *);
void clampSlot(const Slot *);
int *remember(int *);

// In an array that is given up.

void storedAtIndex(int i) {
  int t = 2048, *a[4];
  a[i] = &t;
  *a[i] = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void besideIndex(int i) {
  int t = 2048;
  Slot a[4];
  a[0].value = &t;
  a[i].count = 1;
  *a[0].value = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void passedOn(int i) {
  int t = 2048, *a[4];
  a[i] = &t;
  clamp(a[i]);
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be set by 'clamp' through a kept pointer
}

void inLongArray() {
  int t = 2048, *a[300];
  for (int j = 0; j < 300; j += 3)
    a[j] = a[j + 1] = a[j + 2] = &t;
  *a[7] = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void inVector(int i) {
  int t = 2048;
  std::vector<int *> v(4);
  v[i] = &t;
  *v[i] = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void fillsVector(int n) {
  int t = 2048;
  std::vector<int *> v(n, &t);
  *v[0] = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void inFunction(int i) {
  int t = 2048;
  std::function<void()> a[4];
  a[i] = [&] { t = 32; };
  a[i]();
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be set by 'a[i]()' through a kept pointer
}

void inLambda(int i) {
  int t = 2048;
  auto set = [&] { t = 32; };
  decltype(set) *a[4];
  a[i] = &set;
  (*a[i])();
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be set by a lambda through a kept pointer
}

// In other places that are not followed.

void inUnion() {
  int t = 2048;
  union {
    int *typed;
    void *plain;
  } u;
  u.typed = &t;
  *(int *)u.plain = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void thrown() {
  int t = 2048;
  try {
    throw Slot{&t};
  } catch (Slot &s) {
    *s.value = 32;
  }
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void copiedAsBytes() {
  int t = 2048;
  Slot from{&t}, to;
  memcpy(&to, &from, sizeof from);
  *to.value = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

static void parse(const char *text, ...) {
  va_list outputs;
  va_start(outputs, text);
  vsscanf(text, "%d", outputs);
  va_end(outputs);
}

void variadic() {
  int t = 2048;
  parse("32", &t);
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which is passed to a variadic function
}

void throughAssembly() {
  int t, *p;
  asm("" : "=r"(p) : "0"(&t));
  t = 2048;
  *p = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void handedBack() {
  int t;
  std::atomic<int *> p{&t};
  t = 2048;
  *p.load() = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void throughBuiltins() {
  int t, u;
  int *p = __builtin_launder(&t), *q = (int *)__builtin_assume_aligned(&u, 4);
  t = u = 2048;
  *p = *q = 32;
  k<<<1, t>>>(); // WHY: L[[@LINE]]: ok: {{.*}} block (32, 1, 1)
  k<<<1, u>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 'u', which may be written through another pointer
}

void inEitherConstStruct(bool first) {
  int t = 2048;
  Slot a{&t}, b{&t};
  clampSlot(first ? &a : &b);
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be set by 'clampSlot'
}

// Written by other means than a plain store.

void byLibrary(const int *device) {
  int t, *p = remember(&t);
  t = 2048;
  cudaMemcpy(p, device, sizeof t, cudaMemcpyDeviceToHost);
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be set by 'cudaMemcpy' through a kept pointer
  t = 2048;
  std::fill_n(p, 1, 32);
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be set by 'fill_n' through a kept pointer
  t = 2048;
  sscanf("32", "%d", p);
  k<<<1, t>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 't', which may be written through another pointer
}

void byAssignedStruct(Slot other, int i) {
  Slot s, *a[4];
  s.count = 2048;
  a[i] = &s;
  *a[i] = other;
  k<<<1, s.count>>>(); // WHY: L[[@LINE]]: undecided: {{.*}} 's.count', which may be written through another pointer
}

// What no lost pointer leads to stays known.

void unrelated(int i) {
  int t = 2048, u, *a[4];
  a[i] = &u;
  *a[i] = 32;
  k<<<1, t>>>(); // CHECK: L[[@LINE]]: error: this block has 2,048 threads
}

cudaEvent_t nextEvent();

void handle() {
  int t;
  remember(&t);
  cudaEvent_t event = nextEvent();
  t = 2048;
  cudaEventRecord(event);
  k<<<1, t>>>(); // CHECK: L[[@LINE]]: error: this block has 2,048 threads
}

// It fails unless the caller passes one pointer twice.

void mayBeSame(int *p, int *q, const int *from) {
  *p = 2048;
  memcpy(q, from, sizeof *q);
  k<<<1, *p>>>(); // CHECK: L[[@LINE]]: warning: this block has 2,048 threads
}
