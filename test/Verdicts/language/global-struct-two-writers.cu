// Two exported functions set different fields of a global.
static __global__ void k() {}
static struct { int x = 16, y = 16; } b;
void wide() { b.x = 64; } void tall() { b.y = 64; }
void run() {
  k<<<1, dim3(b.x, b.y)>>>(); // BUG: undecided, the number of threads depends on 'b', which may have been set by an earlier call
}
