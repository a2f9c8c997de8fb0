// A derived class hides a field of its base, and is sliced.
static __global__ void k() {}
struct Base { int t = 256; }; struct Derived : Base { int t = 2048; };
int main() { Derived d; Base b = d;
  k<<<1, b.t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
