// A static local keeps the first call's argument.
static __global__ void k() {}
static void go(int t) { static const int first = t;
  k<<<1, first>>>(); // OK: undecided, block.x depends on 't', which is set where the analysis has not been
}
int main() { go(256); go(2048); }
