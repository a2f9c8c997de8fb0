// Duff's device counts the blocks.
static __global__ void k() {}
int main() { int count = 7, n = (count + 3) / 4, b = 0;
  switch (count % 4) { case 0: do { ++b; case 3: ++b; case 2: ++b; case 1: ++b; } while (--n > 0); }
  k<<<1, b * 256>>>(); // BUG: undecided, the code that leads to it jumps into a branch or a loop
}
