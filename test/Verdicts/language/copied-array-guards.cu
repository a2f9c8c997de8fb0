// What an algorithm wrote keeps the launch from running.
#include <algorithm>
__global__ void k() {}
void run() {
  int sizes[2] = {1, 986}, source[2] = {1, 2048};
  std::copy(source, source + 2, sizes);
  if (sizes[1] <= 1024)
    k<<<1, 2048>>>(); // OK: undecided, the number of threads may break a limit, but reaching the launch depends on 'sizes[1]', which may be set by 'copy'
}
