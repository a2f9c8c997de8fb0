__global__ void k() {}
static int query(int &t) { t = 256; return 0; }
void run() { static int t = 0; static int rc = query(t); (void)rc;
  k<<<1, t>>>(); // OK: undecided, block.x depends on 'rc', which is initialised by the first call
}
