// A cleanup attribute resets the size at the end of a scope.
static __global__ void k() {}
static void restore(int **p) { **p = 256; }
int main() { int t = 0;
  { __attribute__((cleanup(restore))) int *g = &t; *g = 2048; }
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
