// Two lookups of one key alias.
#include <map>
static __global__ void k() {}
int main() { std::map<int, int> m; int &a = m[1]; int &b = m[1]; a = 2048; b = 256;
  k<<<1, a>>>(); // OK: undecided, block.x depends on a value, which may be written through another pointer
}
