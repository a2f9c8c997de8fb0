// A file-local class is only built with valid sizes.
#include <vector>
#include <memory>
static __global__ void k() {}
namespace { class Op { int t_; public: explicit Op(int t) : t_(t) {} virtual ~Op() {} virtual void run() {
  k<<<1, t_>>>(); // OK: undecided, block.x depends on 't_', which is passed by a call that was not followed
} }; }
void go() { std::vector<std::unique_ptr<Op>> ops; ops.push_back(std::make_unique<Op>(256)); for (auto &o : ops) o->run(); }
