// new[] runs the constructor four times, not once.
static __global__ void k() {}
static int live = 0;
struct Slot { Slot() { ++live; } };
int main() { Slot *s = new Slot[4];
  k<<<1, live * 512>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
  delete[] s; }
