// A declared template calls a functor that holds a reference.
// Elsewhere: template parallel_for calls f(i) for i from 0 to n-1
__global__ void k() {}
template <class F> void parallel_for(int n, const F &f);
struct Count { int &c; void operator()(int) const { ++c; } };
void run() {
  int blocks = 0;
  parallel_for(4, Count{blocks});
  k<<<blocks, 32>>>(); // OK: undecided, grid.x depends on 'blocks', which may be set by 'parallel_for'
}
