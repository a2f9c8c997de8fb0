// A class holds one that is defined later, and that holds it.
__global__ void k(int n = 0) {}
struct B; struct A { B b; ~A() {} }; struct B { A a; ~B() {} };
void f() {
  A a;
  k<<<1, 1>>>(); // OK: ok (1, 1, 1) (1, 1, 1) 0
}
