// A method of an absent base is called on a local.
#include "layer.h" // Absent: struct Layer { bool init() { configure(); return true; } virtual void configure(); };
__global__ void k() {}
struct Conv : Layer {
  int threads = 0;
  void configure() { threads = 256; }
};
int main() {
  Conv c;
  if (!c.init()) return 1;
  k<<<1, c.threads>>>(); // OK: undecided, block.x depends on 'c.threads', which may be set by 'init'
}
