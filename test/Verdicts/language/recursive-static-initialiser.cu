// Recursive static initialiser.
__global__ void k(int n = 0) {}
int g(int n) { static int c = n > 0 ? g(n - 1) : 1;
  k<<<1, 1>>>(); // OK: ok (1, 1, 1) (1, 1, 1) 0
  return c; }
