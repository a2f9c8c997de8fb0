// An index that is cut to a byte on purpose is no overflow.
__global__ void k() {}
void run(int n) {
  int sizes[] = {n, 32};
  k<<<1, sizes[(unsigned char)n % 2]>>>(); // BUG: can-fail (1, 1, 1) (n % 2 ? 32 : n, 1, 1) 0
}
