#include <tuple>
__global__ void k() {}
int main() {
  int g = 0, b = 0, bestG = 64, bestB = 256;
  std::tie(g, b) = std::tie(bestG, bestB);
  k<<<g, b>>>(); // OK: ok (64, 1, 1) (256, 1, 1) 0
}
