// A reset method clears the whole object with memset.
#include <cstring>
static __global__ void k() {}
class Op { int t_ = 256; public: void reset(); void run(); };
void Op::reset() { std::memset(static_cast<void *>(this), 0, sizeof *this); }
void Op::run() {
  k<<<1, t_>>>(); // BUG: undecided, block.x depends on 't_', which is set by its class
}
