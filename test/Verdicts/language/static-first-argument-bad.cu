// A static local keeps the first call's bad argument.
static __global__ void k() {}
static int pick(int t) { static int first = t; return first; }
int main() { pick(2048);
  k<<<1, pick(256)>>>(); // BUG: undecided, block.x depends on 't', which is set where the analysis has not been
}
