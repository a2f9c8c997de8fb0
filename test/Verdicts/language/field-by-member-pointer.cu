// A private field is written through a pointer to member.
static __global__ void k() {}
class Op { int t_ = 256; public: void widen(); void run(); };
void Op::widen() { int Op::*m = &Op::t_; this->*m = 2048; }
void Op::run() {
  k<<<1, t_>>>(); // BUG: undecided, block.x depends on 't_', which is set by its class
}
