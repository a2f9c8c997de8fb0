// The absent header specialises a template that is in sight.
// Elsewhere: tuning_float.h holds template <> struct Cfg<float> { static constexpr int threads = 256; };
__global__ void k() {}
template <class T> struct Cfg { static constexpr int threads = 0; };
#include "tuning_float.h"
void run() {
  k<<<1, Cfg<float>::threads>>>(); // OK: undecided, block.x depends on 'Cfg<float>::threads', which may be specialised out of sight
}
