// A handler reads the size from the exception object.
static __global__ void k() {}
struct Retry { int threads; };
int main() {
  int t = 256;
  try { throw Retry{2048}; } catch (const Retry &r) { t = r.threads; }
  k<<<1, t>>>(); // BUG: undecided, block.x depends on 'r.threads', which is set where the analysis has not been
}
