// A store through back() reaches a reference to the same element.
#include <vector>
__global__ void k() {}
void run() {
  std::vector<int> sizes = {4, 800};
  int &last = sizes.at(1);
  sizes.back() = 0;
  k<<<1, last > 100 ? 2048 : 256>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
