// An absent base's method has a result and is called through this.
#include "layer.h" // Absent: struct Layer { bool init() { return configure(); } virtual bool configure(); };
__global__ void k() {}
struct Conv : Layer {
  int threads = 0;
  bool configure() override { threads = 256; return true; }
  void go() {
    if (!this->init()) return;
    k<<<1, threads>>>(); // OK: undecided, block.x depends on 'c.threads', which may be set by 'init'
  }
};
int main() { Conv c; c.go(); }
