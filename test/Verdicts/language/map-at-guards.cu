// map::at refuses a size that has no entry.
#include <map>
static __global__ void k() {}
void run(int t) { static const std::map<int, int> grids{{128, 8}, {256, 4}}; int g = grids.at(t);
  k<<<g, t>>>(); // OK: undecided, grid.x depends on 'grids.at(t)', which is computed by the standard library
}
