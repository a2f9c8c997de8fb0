struct Lanes { int v[4]; };
template <class T> __global__ void k(T *out) {
  __shared__ int flags[32];
  T first{}, second{};
  second = first;
  out[flags[0]] = second;
}
void run(Lanes *out) {
  k<<<1, 256, 48 * 1024>>>(out); // BUG: can-fail (1, 1, 1) (256, 1, 1) 49152
}
