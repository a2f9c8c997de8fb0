// A weak definition is replaced in another file.
// Elsewhere: another file defines blockSize() to return 256
__global__ void k() {}
__attribute__((weak)) int blockSize() { return 0; }
void run() {
  k<<<1, blockSize()>>>(); // OK: undecided, block.x depends on 'blockSize()', which was not followed, to bound the work
}
