// A constructor throws, and its finished member is destroyed.
static __global__ void k() {}
struct Undo { int &t; ~Undo() { t = 256; } };
struct Op { Undo u; Op(int &t) : u{t} { t = 2048; throw 1; } };
int main() { int t = 0;
  try { Op o(t); } catch (int) {}
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
