#include <stdexcept>
#include <vector>
__global__ void k() {}
void run(const std::vector<int> &v, int i) {
  try { (void)v.at(i); } catch (const std::out_of_range &) {
    k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
  }
}
