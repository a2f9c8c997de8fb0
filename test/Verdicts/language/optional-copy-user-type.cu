// Copying an optional runs the copy constructor of its value.
#include <optional>
#include <algorithm>
static __global__ void k() {}
struct Clamped { int t; Clamped(int v) : t(v) {} Clamped(const Clamped &o) : t(std::min(o.t, 1024)) {} };
int main() { std::optional<Clamped> a(std::in_place, 2048); std::optional<Clamped> b = a;
  k<<<1, b->t>>>(); // OK: undecided, block.x depends on 'b._M_payload._M_payload._M_value.t', which may be set by '_Construct'
}
