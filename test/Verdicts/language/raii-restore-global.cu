// A guard's destructor restores a file-level setting before the launch.
static __global__ void k() {}
static int threads = 256;
struct Override { int &slot; int old; Override(int &s, int v) : slot(s), old(s) { slot = v; } ~Override() { slot = old; } };
int main() {
  { Override o(threads, 2048); }
  k<<<1, threads>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
