__global__ void k() {}
struct Cache { mutable int t = 0; int get() const { return t; } void set(int x) const { t = x; } };
static const Cache cache;
void init() { cache.set(256); }
void run() {
  k<<<1, cache.get()>>>(); // OK: undecided, block.x depends on 'cache.t', which is a global that other code can set
}
