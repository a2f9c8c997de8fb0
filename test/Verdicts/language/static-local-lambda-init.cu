// A function called from a static local initialiser sets a global.
static __global__ void k() {}
static int t = 256;
static bool tune() { t = 2048; return true; }
static void once() { static bool done = tune(); (void)done; }
int main() { once();
  k<<<1, t>>>(); // BUG: undecided, the number of threads depends on 't', which may have been set by an earlier call
}
