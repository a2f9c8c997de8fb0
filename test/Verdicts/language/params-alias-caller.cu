// Two reference parameters alias in the caller.
static __global__ void k() {}
static void go(int &a, int &b) { a = 2048; b = 256;
  k<<<1, a>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
int main() { int x = 0; go(x, x); }
