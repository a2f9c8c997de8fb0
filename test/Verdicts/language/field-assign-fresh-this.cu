// A method replaces *this with an object that a private constructor built.
static __global__ void k() {}
class Op { int t_ = 256; explicit Op(bool) { t_ = 2048; } public: Op() {} void widen(); void run(); };
void Op::widen() { *this = Op(true); }
void Op::run() {
  k<<<1, t_>>>(); // BUG: undecided, block.x depends on 't_', which may have been set by an earlier call
}
