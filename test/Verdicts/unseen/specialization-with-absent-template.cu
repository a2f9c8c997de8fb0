// A partial specialisation for an absent template.
#include <thrust/complex.h> // Absent: thrust::complex
__global__ void k() {}
template <class T> struct Cfg { static constexpr int threads = 2048; };
template <class T> struct Cfg<thrust::complex<T>> { static constexpr int threads = 256; };
void run() {
  k<<<1, Cfg<thrust::complex<float>>::threads>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
