#include <vector>
__global__ void k() {}
int main() { std::vector<float> a(2048); std::vector<float> b = std::move(a); if (a.empty())
  k<<<1, b.size()>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
