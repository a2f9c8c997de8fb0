// new[] runs a constructor for each element.
static __global__ void k() {}
static int live = 0;
struct Slot { Slot() { ++live; } };
int main() { Slot *s = new Slot[4];
  k<<<live, 32>>>(); // OK: ok (4, 1, 1) (32, 1, 1) 0
  delete[] s; }
