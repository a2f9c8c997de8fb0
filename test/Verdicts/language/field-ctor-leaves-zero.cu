// One constructor leaves the field to value-initialisation.
static __global__ void k() {}
class Op { int t_; public: Op() = default; explicit Op(bool) : t_(256) {} void run(); };
void Op::run() {
  k<<<1, t_>>>(); // BUG: undecided, block.x depends on 'op.t_', which may have been set by an earlier call
}
void use() { static Op op; op.run(); }
