// A dispatch macro runs its lambda exactly once.
#include <ATen/Dispatch.h> // Absent: AT_DISPATCH_FLOATING_TYPES
__global__ void k() {}
void run(at::Tensor x) {
  int threads = 512;
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "f", [&] {
    threads *= 2;
    k<<<1, threads, 0, cudaStreamPerThread>>>(); // OK: ok (1, 1, 1) (1024, 1, 1) 0
  });
}
