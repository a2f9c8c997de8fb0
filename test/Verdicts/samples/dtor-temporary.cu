__global__ void k() {}
struct Restore { int &r; int v; ~Restore() { r = v; } };
void run() {
  int t = 2048;
  Restore{t, 256};
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
