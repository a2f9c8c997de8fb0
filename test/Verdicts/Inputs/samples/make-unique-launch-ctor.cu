#include <memory>
__global__ void k() {}
struct Buffer { explicit Buffer(int rows) {
  k<<<dim3(1, rows), 256>>>(); // BUG: undecided, grid.y depends on 'rows', which is passed by a call that was not followed
} };
int main() { Buffer small(16); auto big = std::make_unique<Buffer>(100000); }
