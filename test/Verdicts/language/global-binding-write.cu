// A global struct is written through a structured binding.
static __global__ void k() {}
struct Cfg { int g, t; }; static Cfg cfg{1, 256};
void widen() { auto &[g, t] = cfg; t = 2048; }
void run() {
  k<<<cfg.g, cfg.t>>>(); // BUG: undecided, grid.x depends on 'cfg.g', which is a global that other code can set
}
