// A setter accepts only the sizes that a switch lists.
static __global__ void k() {}
class Op { int t_ = 128; public: void set(int t); void run(); };
void Op::set(int t) { switch (t) { case 128: case 256: t_ = t; break; default: break; } }
void Op::run() {
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't_', which may have been set by an earlier call
}
