// Two fields of an absent union overlap.
#include "bits.h" // Absent: union Word { unsigned all; unsigned short low; };
__global__ void k() {}
void run() {
  Word w;
  w.all = 0;
  w.low = 256;
  k<<<1, w.all>>>(); // OK: can-fail (1, 1, 1) (0, 1, 1) 0
}
