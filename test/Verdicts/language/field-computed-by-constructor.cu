// Field computed by constructor.
__global__ void k(int n = 0) {}
class A { int n_; public: A(int w, int h) : n_(w * h) {} void run(); };
void A::run() {
  k<<<1, n_>>>(); // BUG: can-fail (1, 1, 1) (w * h, 1, 1) 0
}
