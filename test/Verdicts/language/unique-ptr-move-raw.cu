// A raw pointer still names the object after its unique_ptr moves.
#include <memory>
#include <utility>
static __global__ void k() {}
struct Cfg { int t; };
int main() { auto a = std::make_unique<Cfg>(); Cfg *raw = a.get(); a->t = 0; auto b = std::move(a); raw->t = 256;
  k<<<1, b->t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
