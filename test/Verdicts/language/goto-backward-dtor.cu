// A backward goto destroys a guard on each turn.
static __global__ void k() {}
struct Count { int &n; ~Count() { ++n; } };
int main() { int n = 0, i = 0;
again: { Count c{n}; if (++i < 3) goto again; }
  k<<<1, n * 512>>>(); // BUG: undecided, block.x depends on 'n', which changes in a loop made with goto
}
