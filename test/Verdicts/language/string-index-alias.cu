// A string's character is written through an iterator.
#include <string>
static __global__ void k() {}
int main() { std::string s = "a"; auto it = s.begin(); s[0] = 0; *it = 32;
  k<<<1, s[0]>>>(); // OK: undecided, block.x depends on 's[0]', which is computed by the standard library
}
