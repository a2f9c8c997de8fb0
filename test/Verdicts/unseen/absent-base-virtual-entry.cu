// An override of an absent base is also called here.
#include "plugin.h" // Absent: struct Plugin { virtual void run(int) = 0; }; void add(Plugin *) calls run with any int
__global__ void k() {}
namespace {
struct Mine : Plugin {
  void run(int t) override {
    k<<<1, t>>>(); // BUG: undecided, block.x depends on 't', which is passed by a call that was not followed
  }
};
}
void install() { Mine *m = new Mine; m->run(32); add(m); }
