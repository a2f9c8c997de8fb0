// A setter stores a placeholder and then the real value.
static __global__ void k() {}
class Op { int t_ = 256; public: void reset(); void run(); };
void Op::reset() { t_ = 0; cudaDeviceSynchronize(); t_ = 128; }
void Op::run() {
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't_', which may have been set by an earlier call
}
