#include <memory>
__global__ void k() {}
struct Buffer { explicit Buffer(int rows) {
  k<<<dim3(1, rows), 256>>>(); // BUG: fails (1, 100000, 1) (256, 1, 1) 0
} };
int main() { Buffer small(16); auto big = std::make_unique<Buffer>(100000); }
