// A registrar object fills a table before main.
#include <vector>
static __global__ void k() {}
static std::vector<int> &sizes() { static std::vector<int> v; return v; }
struct Register { Register(int t) { sizes().push_back(t); } };
static Register a(128), b(256);
int main() {
  k<<<sizes().size(), 32>>>(); // OK: undecided, grid.x depends on 'v.size()', which may have been set by an earlier call
}
