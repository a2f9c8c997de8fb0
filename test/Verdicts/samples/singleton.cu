__global__ void k() {}
struct Config { int threads = 0; };
Config &config() { static Config c; return c; }
void init(int t) { config().threads = t; }
void run() {
  k<<<64, config().threads>>>(); // OK: undecided, block.x depends on 'c.threads', which may have been set by an earlier call
}
