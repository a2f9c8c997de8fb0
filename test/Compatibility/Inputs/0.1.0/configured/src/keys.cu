// Each function's verdict hangs on the key that it is named after.
#include <limits.cuh>

__global__ void k() {}
__global__ void attend() {}
struct Volume { int slabsAlong(int axis) const; };

void enable(int count) { k<<<(count + 1023) / 1024, 1024>>>(); }
void disable() { k<<<0, 32>>>(); }
void flagsDefine() { k<<<1, FROM_SETTINGS>>>(); }
void flagsInclude() { k<<<1, FROM_HEADER>>>(); }
void assumeInput(int heads) { k<<<dim3(1, heads), 32>>>(); }
void assumeProduct(int batch, int groups) { k<<<dim3(1, batch * groups), 32>>>(); }
void sizeGetters(const Volume &v) { k<<<dim3(1, v.slabsAlong(0)), 32>>>(); }
void checkMacros(int rows) {
  MY_REQUIRE(rows <= 65535, "too tall");
  k<<<dim3(1, rows), 32>>>();
}
void buildDirectory() { k<<<1, FROM_DATABASE>>>(); }
void resourceUsage() { attend<<<8, 512>>>(); }
void smCount() { cudaLaunchCooperativeKernel((void *)k, 265, 1024, nullptr, 0, nullptr); }
void baseline() { k<<<1, 2048>>>(); }
