// Field out of line ctor.
__global__ void k(int n = 0) {}
class A { int n_; public: A(int w, int h); void run(); }; A::A(int w, int h) : n_(w * h) {}
void A::run() {
  k<<<1, n_>>>(); // BUG: can-fail (1, 1, 1) (w * h, 1, 1) 0
}
