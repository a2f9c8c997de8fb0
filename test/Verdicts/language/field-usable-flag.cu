// A setter stores any value, and a second field records whether it fits.
static __global__ void k() {}
class Op { int t_ = 256; bool fits_ = true; void update() { fits_ = t_ >= 1 && t_ <= 1024; } public: void set(int t); void run(); };
void Op::set(int t) { t_ = t; update(); }
void Op::run() { if (fits_)
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't_', which may have been set by an earlier call
}
