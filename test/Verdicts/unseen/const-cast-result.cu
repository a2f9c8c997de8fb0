// A pointer to const comes back from code out of sight, and is written through.
__global__ void k() {}
const int *identity(const int *p);
void run() {
  int threads = 2048;
  *const_cast<int *>(identity(&threads)) = 32;
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be written through another pointer
}
