// A global's destructor launches with a bad size that main stored.
static __global__ void k() {}
static int t = 256;
struct Flush { ~Flush() {
  k<<<1, t>>>(); // BUG: undecided, the number of threads depends on 't', which may have been set by an earlier call
} };
static Flush flush_;
int main() { t = 2048; }
