// The elements of a std::array take their member initialisers.
#include <array>
static __global__ void k() {}
struct Cfg { int t = 256; };
int main() { std::array<Cfg, 4> all{};
  k<<<1, all[2].t>>>(); // OK: undecided, block.x depends on 'all._M_elems[2].t', which is not in the array's initialiser
}
