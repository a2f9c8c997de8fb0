// The handler does not run, since the element is there.
#include <vector>
__global__ void k() {}
void run() {
  std::vector<int> table(6);
  int size = 32;
  try { (void)table.at(0); } catch (...) { size = 2048; }
  k<<<1, size>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 0
}
