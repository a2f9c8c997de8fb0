// A store through back() reaches a reference to the same element.
#include <vector>
__global__ void k() {}
void run() {
  std::vector<int> sizes = {4, 8};
  int &last = sizes.at(1);
  sizes.back() = 0;
  if (last > 100)
    k<<<1, 2048>>>(); // OK: undecided, the number of threads may break a limit, but reaching the launch depends on 'sizes[1]', which may be set by 'back'
}
