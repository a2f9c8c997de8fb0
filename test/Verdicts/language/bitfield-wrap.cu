// A ten-bit field wraps 1024 to zero.
static __global__ void k() {}
struct Packed { unsigned threads : 10; unsigned mode : 2; };
int main() {
  Packed p{1023, 0}; ++p.threads;
  k<<<1, p.threads>>>(); // BUG: undecided, block.x depends on 'threads', which is a bit-field
}
