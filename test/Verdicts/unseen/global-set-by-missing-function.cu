// A function that is defined nowhere sets a global, to which an input is added.
__global__ void k() {}
int size;
void tune(int x); // Absent: sets size to x
void run(unsigned char extra) {
  size = 1000;
  tune(32);
  k<<<1, size + extra>>>(); // OK: undecided, block.x depends on 'size', which may be set by 'tune' (possible)
}
