// Whether or not the two are one, neither is large.
__global__ void k() {}
void split(int &a, int &b) {
  a = 32;
  b = 64;
  if (a > 1024)
    k<<<1, 2048>>>(); // OK: undecided, the number of threads may break a limit, but reaching the launch depends on 'a', which may be written through another pointer
}
