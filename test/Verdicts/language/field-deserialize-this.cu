// A load method copies saved bytes over the object.
#include <cstring>
static __global__ void k() {}
class Op { int t_ = 256; public: void load(const char *blob); void run(); };
void Op::load(const char *blob) { std::memcpy(static_cast<void *>(this), blob, sizeof *this); }
void Op::run() {
  k<<<1, t_>>>(); // BUG: undecided, block.x depends on 't_', which is set by its class
}
