// Two instances of an absent trait are compared.
#include "traits.h" // Absent: Traits<T>::width is 4 for float and 2 for double
__global__ void k() {}
void run() {
  if (Traits<float>::width != Traits<double>::width)
    k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
