// Goto in global writer.
__global__ void k(int n = 0) {}
static int t = 1;
void set(int n) { t = ({ int i = n; again: if (--i > 3) goto again; 1; }); }
void f() {
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (1, 1, 1) 0
}
