// A constructor-attribute function sets a global before main.
static __global__ void k() {}
static int t = 0;
__attribute__((constructor)) static void setup() { t = 256; }
int main() {
  k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which may have been set by an earlier call
}
