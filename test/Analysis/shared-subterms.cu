// Each step uses the last one twice, so a formula of 200 nodes has 2^40 paths.
// Whatever looks into it must visit each node once.
// RUN: %lint %s --timeout 60 | FileCheck %s

#define FIVE(X) X X X X X
#define FORTY(X) FIVE(X X X X X X X X)
bool flag();

__global__ void k() {}
void choices(int n, int m) {
  FORTY(n = flag() ? n * 3 : min(n, m);)
  k<<<n, 32>>>(); // CHECK: L[[@LINE]]: {{ok|undecided|can-fail}}
}

void bound(int n) {
  int threads = 32;
  for (int i = 0;; ++i) {
    int reach = i;
    FORTY(reach = reach + (reach - n);)
    if (reach > n)
      break;
  }
  k<<<1, threads>>>(); // CHECK: L[[@LINE]]: ok
}

__global__ void fill(int *p) { p[blockIdx.x * 256 + threadIdx.x] = 0; }
void sums(int *p, int n, int m) {
  FORTY(n = (n - m) + (n + 1);)
  fill<<<(n + 255) / 256, 256>>>(p); // CHECK: L[[@LINE]]: {{ok|undecided|can-fail}}
}

__global__ void guarded(int *p, int n) {
  bool inside = threadIdx.x < n;
  FORTY(inside = (inside && threadIdx.y < n--) && (inside && blockIdx.x < n);)
  if (inside)
    p[threadIdx.x] = 0;
}
void tests(int *p, int n) {
  guarded<<<1, 32>>>(p, n); // CHECK: L[[@LINE]]: {{ok|can-fail}}
}
