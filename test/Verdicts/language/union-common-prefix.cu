// Two structs of a union share their first member.
static __global__ void k() {}
struct A { int threads; int x; }; struct B { int threads; float y; };
union U { A a; B b; };
int main() {
  U u; u.a = {256, 0}; u.b = {2048, 1.f};
  k<<<1, u.a.threads>>>(); // BUG: undecided, block.x depends on 'u.a.threads', which is a union
}
