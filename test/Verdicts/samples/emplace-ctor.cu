#include <vector>
__global__ void k() {}
struct Layer { Layer(int width) {
  k<<<1, width>>>(); // BUG: undecided, block.x depends on 'width', which is passed by a call that was not followed (possible)
} };
int main() { Layer in(784); std::vector<Layer> net; net.emplace_back(4096); }
