// Structured bindings by reference alias a pair.
#include <utility>
static __global__ void k() {}
int main() {
  std::pair<int, int> p{1, 256};
  auto &[g, b] = p; b = 2048;
  k<<<g, p.second>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
