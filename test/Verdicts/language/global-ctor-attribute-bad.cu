// A constructor-attribute function stores a bad size before main.
static __global__ void k() {}
static int t = 256;
__attribute__((constructor)) static void setup() { t = 2048; }
int main() {
  k<<<1, t>>>(); // BUG: undecided, the number of threads depends on 't', which may have been set by an earlier call
}
