// memcpy from an int pointer fills a later array element.
#include <cstring>
static __global__ void k() {}
int main() { int d[3] = {1, 1, 0}; const int s[2] = {2, 256}; std::memcpy(&d[1], s, sizeof s);
  k<<<d[1], d[2]>>>(); // OK: undecided, grid.x depends on 'd[1]', which may be set by 'memcpy'
}
