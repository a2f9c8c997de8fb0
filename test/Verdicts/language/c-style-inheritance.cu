// A C-style header struct is cast to its container.
static __global__ void k() {}
struct Head { int kind; }; struct Op { Head h; int t; };
static void widen(Head *h) { reinterpret_cast<Op *>(h)->t = 2048; }
int main() { Op o{{1}, 256}; widen(&o.h);
  k<<<1, o.t>>>(); // BUG: undecided, block.x depends on 'o.t', which may be written through another pointer
}
