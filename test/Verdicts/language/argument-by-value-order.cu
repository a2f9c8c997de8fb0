// A by-value argument is copied before the callee changes its source.
static __global__ void k() {}
static int cur = 256;
static int bump(int old) { cur = 2048; return old; }
int main() { int t = bump(cur);
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
