// Field loop ctor.
#include <cstdio>
#include <cstdlib>
#include <cstring>
__global__ void k(int n = 0) {}
class A { int n_; float *h; public: A(int n) : n_(n) { h = new float[n]; for (int i = 0; i < n; i++) h[i] = 0; } void run(); };
void A::run() {
  k<<<1, n_>>>(); // BUG: can-fail (1, 1, 1) (n_, 1, 1) 0
}
