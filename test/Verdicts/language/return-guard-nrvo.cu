// A named guard is returned, and fires only in the caller.
static __global__ void k() {}
struct Guard { int *p; explicit Guard(int *q) : p(q) {} Guard(Guard &&o) : p(o.p) { o.p = nullptr; } ~Guard() { if (p) *p = 2048; } };
static Guard make(int *p) { Guard g(p); return g; }
int main() { int t = 256; Guard g = make(&t);
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
