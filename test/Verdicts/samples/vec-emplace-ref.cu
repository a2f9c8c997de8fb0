#include <vector>
__global__ void k() {}
struct Job { int blocks; };
int main() { std::vector<Job> jobs; Job &j = jobs.emplace_back(); j.blocks = 0; for (auto &x : jobs) x.blocks += 4;
  k<<<j.blocks, 256>>>(); // OK: undecided, grid.x depends on 'blocks', which may be written through another pointer
}
