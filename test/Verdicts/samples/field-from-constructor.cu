__global__ void k() {}
class Op { int width_; public: Op() : width_(256) {} void run(); };
void Op::run() {
  k<<<1, width_>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
