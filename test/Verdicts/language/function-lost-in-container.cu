// A function and a lambda are called from where the analysis does not follow them.
#include <functional>
#include <map>
static __global__ void k() {}
static void go(int threads) {
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which is passed by a call that was not followed
}
void byKey() { go(256);
  std::map<int, std::function<void(int)>> hooks; hooks[7] = go; hooks[7](0); }
void byIndex(unsigned i) { int size = 0;
  std::function<void(int)> all[4]; all[i % 4] = [&](int x) { size = x; }; all[i % 4](32);
  if (size > 1024) k<<<1, 0>>>(); // OK: undecided, block.x may break a limit, but reaching the launch depends on 'size', which may be set by 'all[i % 4](32)' through a kept pointer
}
