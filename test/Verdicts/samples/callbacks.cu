#include <functional>
#include <vector>
__global__ void k() {}
int main() {
  int threads = 0;
  std::vector<std::function<void()>> steps;
  steps.push_back([&] { threads = 256; });
  threads = 0;
  for (auto &s : steps) s();
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 's()' through a kept pointer
}
