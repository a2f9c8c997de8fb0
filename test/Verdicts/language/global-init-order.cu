// A const global snapshots a mutable one at start-up.
static __global__ void k() {}
static int base = 256;
static const int snapshot = base;
int main() { base = 2048;
  k<<<1, snapshot>>>(); // OK: undecided, the number of threads depends on 'base', which may have been set by an earlier call
}
