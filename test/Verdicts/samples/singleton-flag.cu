__global__ void k() {}
struct Settings { bool debug = false; static Settings &get() { static Settings s; return s; } };
void enableDebug() { Settings::get().debug = true; }
void run() {
  if (Settings::get().debug)
    k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
