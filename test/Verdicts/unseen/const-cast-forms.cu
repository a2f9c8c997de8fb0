// What code out of sight was given as const comes back, and is written through.
__global__ void k() {}
struct Plan { int threads; const int &get() const; };
const int *identity(const int *p);
int *findIn(const int *p);
void byReference() {
  Plan plan{2048};
  const_cast<int &>(plan.get()) = 32;
  k<<<1, plan.threads>>>(); // OK: undecided, block.x depends on 'plan.threads', which may be written through another pointer
}
void byCStyleCast() {
  int threads = 32;
  const int *same = identity(&threads);
  threads = 64;
  *(int *)same = 2048;
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which may be written through another pointer
}
void withoutTheConst() {
  int threads = 2048;
  *findIn(&threads) = 32;
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be written through another pointer
}
int onlyRead() {
  int threads = 2048, copy = *identity(&threads);
  k<<<1, threads>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
  return copy;
}
