// Copying a vector runs its elements' copy constructors.
#include <vector>
static __global__ void k() {}
static int copies = 0;
struct Buf { Buf() {} Buf(const Buf &) { ++copies; } };
int main() { std::vector<Buf> a(4); copies = 0; std::vector<Buf> b = a;
  k<<<copies, 32>>>(); // OK: undecided, grid.x depends on 'copies', which may have been set by an earlier call
}
