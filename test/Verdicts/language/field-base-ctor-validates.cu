// A constructor passes its argument to a base that refuses large ones.
#include <stdexcept>
static __global__ void k() {}
struct Checked { explicit Checked(int t) { if (t < 1 || t > 1024) throw std::invalid_argument("t"); } };
class Op : Checked { int t_; public: explicit Op(int t); void run(); };
Op::Op(int t) : Checked(t), t_(t) {}
void Op::run() {
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't', which is set where the analysis has not been
}
