// Assigning through a base reference keeps the dynamic type.
static __global__ void k() {}
struct A { int pad = 0; virtual int t() const { return 2048; } virtual ~A() {} }; struct B : A { int t() const override { return 256; } };
int main() { B b; A a; A &r = b; r = a;
  k<<<1, r.t()>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
