// std::get on the wrong alternative throws.
#include <variant>
static __global__ void k() {}
int main() { std::variant<int, float> v = 1.f; int t = 2048;
  try { t = std::get<int>(v); } catch (const std::bad_variant_access &) { t = 256; }
  k<<<1, t>>>(); // OK: undecided, block.x depends on an exception, which is thrown out of sight
}
