// Only a factory that checks can reach the private constructor.
#include <algorithm>
static __global__ void k() {}
class Op { int t_; explicit Op(int t) : t_(t) {} public: static Op make(int t); void run(); };
Op Op::make(int t) { return Op(std::clamp(t, 1, 1024)); }
void Op::run() {
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't', which is set where the analysis has not been
}
