// A backward goto halves the block until it fits.
static __global__ void k() {}
int main() { int t = 4096;
retry:
  if (t > 1024) { t /= 2; goto retry; }
  k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which changes in a loop made with goto
}
