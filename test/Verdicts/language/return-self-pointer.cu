// A returned object keeps a pointer to its own field.
static __global__ void k() {}
struct Cfg { int t = 256; int *p = &t; Cfg() {} Cfg(const Cfg &) = delete; };
static Cfg make() { return Cfg(); }
int main() { Cfg c = make(); *c.p = 2048;
  k<<<1, c.t>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
