// A rethrown exception reaches the outer handler.
#include <stdexcept>
#include <exception>
static __global__ void k() {}
int main() { int t = 256;
  try { try { throw std::runtime_error("x"); } catch (...) { t = 2048; throw; } } catch (const std::exception &) {}
  k<<<1, t>>>(); // BUG: undecided, block.x depends on an exception, which is thrown out of sight
}
