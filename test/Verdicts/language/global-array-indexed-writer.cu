// A global table is set at a run-time index.
static __global__ void k() {}
static int table[4] = {32, 64, 128, 256};
void widen(int i) { table[i % 4] = 2048; }
void run() {
  k<<<1, table[2]>>>(); // BUG: undecided, block.x depends on 'table[2]', which is a global that other code can set
}
