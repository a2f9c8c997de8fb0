// A failed dynamic_cast to a pointer is null.
static __global__ void k() {}
struct A { virtual ~A() {} }; struct B : A {}; struct C : A {};
int main() {
  C c; A *a = &c;
  int t = dynamic_cast<B *>(a) ? 2048 : 256;
  k<<<1, t>>>(); // OK: undecided, the number of threads depends on 'dynamic_cast<B *>(a)', which depends on the class of an object
}
