// Nested aggregate.
__global__ void k(int n = 0) {}
template<int N> struct B { B<N-1> x, y; }; template<> struct B<0> { int v; };
template<int N> B<N> mk() { if constexpr (N == 0) return {1}; else { auto t = mk<N-1>(); return {t, t}; } }
void f() { auto b = mk<26>();
  k<<<1, 1>>>(); // OK: ok (1, 1, 1) (1, 1, 1) 0
}

