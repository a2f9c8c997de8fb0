// A copied std::function has its own counter.
#include <functional>
static __global__ void k() {}
int main() {
  std::function<int()> a = [n = 512]() mutable { return n *= 2; };
  std::function<int()> b = a;
  a();
  k<<<1, b()>>>(); // OK: ok (1, 1, 1) (1024, 1, 1) 0
}
