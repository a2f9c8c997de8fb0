// Two pointer parameters of an exported function may alias.
static __global__ void k() {}
struct Cfg { int threads; };
void go(Cfg *small, Cfg *large) { small->threads = 256; large->threads = 2048;
  k<<<1, small->threads>>>(); // BUG: undecided, block.x depends on 'small', which may be written through another pointer
}
