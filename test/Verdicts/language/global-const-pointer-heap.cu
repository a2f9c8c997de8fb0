// A const global points to a mutable heap object.
static __global__ void k() {}
struct Cfg { int t = 256; };
static Cfg *const cfg = new Cfg;
void widen() { cfg->t = 2048; }
void run() {
  k<<<1, cfg->t>>>(); // BUG: undecided, block.x depends on '*cfg.t', which is behind a global pointer, where other code can set it
}
