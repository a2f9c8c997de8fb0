// A constructor checks its argument by a nullary member.
#include <stdexcept>
static __global__ void k() {}
class Op { int t_; bool good() const { return t_ >= 1 && t_ <= 1024; } public: explicit Op(int t); void run(); };
Op::Op(int t) : t_(t) { if (!good()) throw std::invalid_argument("t"); }
void Op::run() {
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't', which is set where the analysis has not been
}
