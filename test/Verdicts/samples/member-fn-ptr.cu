__global__ void k() {}
struct S { void pass(int t) {
  k<<<1, t>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
} };
int main() { S s; s.pass(64); auto f = &S::pass; (s.*f)(2048); }
