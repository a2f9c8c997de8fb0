// An array's remaining elements run their constructors.
static __global__ void k() {}
static int live = 0;
struct Slot { Slot() { ++live; } };
int main() { Slot s[4] = {};
  k<<<live, 32>>>(); // OK: ok (4, 1, 1) (32, 1, 1) 0
}
