#include <vendor/absent.h>
template <typename T, vendor::Mode M> struct Tile { T cells[256]; };
__global__ void work() {}
template <typename T> void start(int n) {
  const unsigned lanes = sizeof(Tile<T, vendor::kFast>) / sizeof(T);
  work<<<n, lanes>>>(); // OK: undecided, block.x depends on 'lanes', which has a declaration that did not parse
}
void entry(int n) { start<float>(n); }
