#include <algorithm>
#include <vector>
__global__ void k() {}
struct Launch { void operator()(int rows) const {
  k<<<dim3(1, rows), 256>>>(); // OK: undecided, grid.y depends on 'rows', which is passed by a call that was not followed (possible)
} };
int main() { std::vector<int> v = {16, 32}; std::for_each(v.begin(), v.end(), Launch()); }
