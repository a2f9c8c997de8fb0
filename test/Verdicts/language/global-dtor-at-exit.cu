// A global's destructor launches with what main stored.
static __global__ void k() {}
struct Flush { int t = 0; ~Flush() {
  k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which is set by its class
} };
static Flush flush_;
int main() { flush_.t = 256; }
