// A class holds itself by value, as in half-typed code.
__global__ void k(int n = 0) {}
struct Node { Node next; ~Node() {} };
void f() { Node a;
  k<<<1, 1>>>(); // OK: ok (1, 1, 1) (1, 1, 1) 0
}
