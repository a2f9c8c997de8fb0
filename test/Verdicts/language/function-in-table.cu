// The only call of the function passes a valid size.
#include <functional>
#include <map>
__global__ void k() {}
static void visit(int x) {
  k<<<1, x>>>(); // OK: undecided, block.x depends on 'x', which is passed by a call that was not followed
}
void run() {
  std::map<int, std::function<void(int)>> hooks;
  hooks[7] = visit;
  hooks[7](128);
}
