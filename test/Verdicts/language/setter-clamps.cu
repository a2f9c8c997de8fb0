// A private field is clamped by its only setter.
static __global__ void k() {}
class Op { int t_ = 256; public: void set(int t); void run(); };
void Op::set(int t) { t_ = t; if (t_ > 1024) t_ = 1024; if (t_ < 1) t_ = 1; }
void Op::run() {
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't_', which may have been set by an earlier call
}
