#include <vector>
__global__ void k() {}
int main() {
  std::vector<int> dims = {0, 0};
  int *p = dims.data();
  dims[0] = 0;
  p[0] = 256;
  k<<<1, dims[0]>>>(); // OK: undecided, block.x depends on 'dims', which may be written through another pointer
}
