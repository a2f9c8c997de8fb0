// A temporary guard is destroyed when the call it serves throws.
static __global__ void k() {}
struct Undo { int &t; ~Undo() { t = 256; } };
static void work(const Undo &u) { u.t = 2048; throw 1; }
int main() { int t = 0;
  try { work(Undo{t}); } catch (int) {}
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
