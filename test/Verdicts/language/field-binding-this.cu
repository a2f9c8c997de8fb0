// A method writes private fields through a structured binding of *this.
static __global__ void k() {}
class Op { int g_ = 1, t_ = 256; public: void widen(); void run(); };
void Op::widen() { auto &[g, t] = *this; g = 2; t = 2048; }
void Op::run() {
  k<<<g_, t_>>>(); // BUG: undecided, grid.x depends on 'g_', which is set by its class
}
