// An absent CRTP base calls a method that is also called here.
#include "op.h" // Absent: template <class D> struct Op { void run(int n) { static_cast<D *>(this)->impl(n); } };
__global__ void k() {}
struct Mine : Op<Mine> {
  void impl(int t) {
    k<<<1, t>>>(); // BUG: undecided, block.x depends on 't', which is passed by a call that was not followed
  }
};
int main() { Mine m; m.impl(32); m.run(2048); }
