// A static local's constructor sets a global.
static __global__ void k() {}
static int t = 0;
struct Init { Init() { t = 256; } };
int main() { static Init init;
  k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which may have been set by an earlier call
}
