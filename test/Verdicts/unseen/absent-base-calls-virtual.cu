// A method of an absent base calls an override.
#include "layer.h" // Absent: struct Layer { void setup() { configure(); } virtual void configure(); };
__global__ void k() {}
struct Conv : Layer {
  int threads = 0;
  void configure() override { threads = 256; }
  void go() {
    setup();
    k<<<1, threads>>>(); // OK: undecided, block.x depends on 'c.threads', which may be set by 'setup'
  }
};
int main() { Conv c; c.go(); }
