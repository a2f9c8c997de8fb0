// A constructor takes its size from a type that clamps it.
#include <algorithm>
static __global__ void k() {}
class Threads { int v_; public: explicit Threads(int v) : v_(std::clamp(v, 1, 1024)) {} friend class Op; };
class Op { int t_; public: explicit Op(Threads t); void run(); };
Op::Op(Threads t) : t_(t.v_) {}
void Op::run() {
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't.v_', which is set where the analysis has not been
}
