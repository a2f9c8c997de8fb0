// A file-level size doubles on each call.
static __global__ void k() {}
static int t = 128;
void grow() { if (t < 4096) t *= 2; }
void run() {
  k<<<1, t>>>(); // BUG: undecided, block.x depends on 't', which may have been set by an earlier call
}
