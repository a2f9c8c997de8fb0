#include <tuple>
__global__ void k() {}
int main() {
  int g = 0, b = 0, bestG = 64, bestB = 256;
  std::tie(g, b) = std::tie(bestG, bestB);
  k<<<g, b>>>(); // OK: undecided, grid.x depends on 'g', which may be set by 'std::tie(g, b) = std::tie(bestG, bestB)'
}
