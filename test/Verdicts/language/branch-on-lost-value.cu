// A faulty launch that never runs, behind a test of a value that code in sight decides.
#include <algorithm>
#include <cstring>
static __global__ void k() {}
void byAlgorithm() { int size = 1024, items[] = {986, 0};
  std::for_each(items, items + 2, [&](int x) { size = x; });
  if (size > 1024) k<<<1, 0>>>(); // OK: undecided, block.x may break a limit, but reaching the launch depends on a callback, which is called by code out of sight
}
void asAnotherType() { int table[2][3] = {};
  ((int *)table)[4] = 65536;
  if (table[1][1] <= 65535) k<<<1, 0>>>(); // OK: undecided, block.x may break a limit, but reaching the launch depends on 'table[1][1]', which is written as another type
}
void asBytes() { int size = 2048, wanted = 32;
  std::memcpy(&size, &wanted, sizeof size);
  if (size > 1024) k<<<1, 0>>>(); // OK: undecided, block.x may break a limit, but reaching the launch depends on 'size', which may be set by 'memcpy'
}
void alwaysCalled(int size) { int items[] = {32};
  std::for_each(items, items + 1, [&](int x) { size = x; });
  k<<<1, size + 1>>>(); // OK: undecided, block.x depends on a callback, which is called by code out of sight (possible)
}
