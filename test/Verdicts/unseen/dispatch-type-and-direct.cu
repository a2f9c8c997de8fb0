// A template is called directly and with a dispatched type.
#include <ATen/Dispatch.h> // Absent: AT_DISPATCH_FLOATING_TYPES gives float and double
__global__ void k() {}
template <class T> static void go() {
  k<<<1, sizeof(T) * 256>>>(); // BUG: can-fail (1, 1, 1) (2048, 1, 1) 0
}
void warmup() { go<float>(); }
void run(at::Tensor x) { AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "go", [&] { go<scalar_t>(); }); }
