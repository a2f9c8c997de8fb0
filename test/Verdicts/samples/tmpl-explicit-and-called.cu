__global__ void k() {}
template <class T> void go(int rows) {
  k<<<dim3(1, rows), 256>>>(); // BUG: can-fail (1, rows, 1) (256, 1, 1) 0
}
template void go<float>(int);
void selfTest() { go<float>(16); }
