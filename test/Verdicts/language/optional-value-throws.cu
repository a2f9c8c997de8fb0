// An empty optional's value() throws, and the handler launches.
#include <optional>
static __global__ void k() {}
int main() {
  std::optional<int> o; int t = 256;
  try { t = o.value(); } catch (const std::bad_optional_access &) { t = 2048; }
  k<<<1, t>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
