#include <stdexcept>
__global__ void k() {}
class Blur { int rows_; public: explicit Blur(int r) : rows_(r) { if (r > 65535) throw std::runtime_error("tall"); } void run(); };
void Blur::run() {
  k<<<dim3(1, rows_), 256>>>(); // OK: undecided, grid.y depends on 'r', which is set where the analysis has not been
}
