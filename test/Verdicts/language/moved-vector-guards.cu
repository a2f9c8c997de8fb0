// A vector that was moved from is empty.
#include <vector>
__global__ void k() {}
void run() {
  std::vector<char> from(65);
  std::vector<char> into = std::move(from);
  k<<<1, from.empty() ? 32 : 2048>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
}
