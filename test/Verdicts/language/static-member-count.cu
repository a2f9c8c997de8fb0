// A static member counts live objects.
#include <vector>
static __global__ void k() {}
struct Stream { static inline int live = 0; Stream() { ++live; } ~Stream() { --live; } };
int main() {
  std::vector<Stream> all(4);
  k<<<Stream::live, 32>>>(); // OK: undecided, grid.x depends on 'live', which may have been set by an earlier call
}
