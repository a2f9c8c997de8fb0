#include <algorithm>
#include <vector>
__global__ void k() {}
struct Pass { int threads; };
int main() {
  std::vector<Pass> passes(1);
  Pass &last = passes.back();
  passes[0].threads = 2048;
  last.threads = std::min(last.threads, 1024);
  k<<<1, passes[0].threads>>>(); // OK: ok (1, 1, 1) (1024, 1, 1) 0
}
