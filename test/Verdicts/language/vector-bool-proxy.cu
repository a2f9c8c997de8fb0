// A vector<bool> element is set through its proxy.
#include <vector>
static __global__ void k() {}
int main() { std::vector<bool> big(2, false); auto r = big[0]; r = true;
  k<<<1, big[0] ? 2048 : 256>>>(); // BUG: undecided, the number of threads depends on 'big[0]', which is computed by the standard library
}
