#include <cstdlib>
__global__ void k() {}
int main(int argc, char **argv) {
  char *end = nullptr;
  long rows = strtol(argv[1], &end, 10);
  if (end == nullptr || *end != '\0') return 1;
  k<<<dim3(1, rows), 256>>>(); // BUG: can-fail (1, strtol(argv[1], &end, 10), 1) (256, 1, 1) 0
}
