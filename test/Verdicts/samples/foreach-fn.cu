#include <algorithm>
#include <vector>
__global__ void k() {}
static int total;
static void add(int x) { total += x; }
int main() { std::vector<int> v = {3, 4}; total = 0; std::for_each(v.begin(), v.end(), add);
  k<<<total, 256>>>(); // OK: undecided, grid.x depends on 'total', which may have been set by an earlier call
}
