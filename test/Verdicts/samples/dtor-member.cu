__global__ void k() {}
struct Restore { int &r; int old; Restore(int &x, int v) : r(x), old(x) { x = v; } ~Restore() { r = old; } };
struct Scope { Restore t; Scope(int &x) : t(x, 0) {} };
int main() { int threads = 256; { Scope s(threads); }
  k<<<1, threads>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
