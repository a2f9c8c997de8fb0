// A class's own operator new counts allocations.
#include <cstdlib>
static __global__ void k() {}
static int allocated = 0;
struct Node { static void *operator new(std::size_t n) { ++allocated; return std::malloc(n); } static void operator delete(void *p) { std::free(p); } };
int main() { Node *n = new Node;
  k<<<allocated, 32>>>(); // OK: undecided, grid.x depends on 'allocated', which may have been set by an earlier call
  delete n; }
