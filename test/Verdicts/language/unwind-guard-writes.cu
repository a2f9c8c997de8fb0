// A destructor that runs during unwinding resets the block size.
#include <stdexcept>
#include <exception>
static __global__ void k() {}
struct Reset { int &t; ~Reset() { t = 128; } };
static void tune(int &t) { Reset r{t}; t = 4096; throw std::runtime_error("no"); }
int main() {
  int t = 0;
  try { tune(t); } catch (const std::exception &) {}
  k<<<1, t>>>(); // OK: undecided, block.x depends on an exception, which is thrown out of sight
}
