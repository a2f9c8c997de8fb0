// An absent view writes the array that it wraps.
#include <gsl/span> // Absent: gsl::span
__global__ void k() {}
void run() {
  int dims[2] = {0, 0};
  gsl::span<int> view(dims, 2);
  dims[0] = 0;
  view[0] = 256;
  k<<<1, dims[0]>>>(); // OK: undecided, block.x depends on 'dims', which may be written through another pointer
}
