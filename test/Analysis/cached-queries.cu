// A static local that keeps what the device has answered.
// RUN: %lint %s | FileCheck %s

__global__ void k() {}

static int processors(int device) {
  static int cached = -1;
  if (cached != -1)
    return cached;
  int count;
  cudaError_t status =
      cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, device);
  if (status != cudaSuccess)
    return 1;
  cached = count;
  return count;
}
// CHECK-DAG: L[[@LINE+1]]: ok: k grid ({{.*}}multiProcessorCount
void scalar() { k<<<processors(0) * 4, 32>>>(); }

static int perDevice(int id) {
  static int cache[64] = {0};
  if (cache[id] > 0)
    return cache[id];
  cache[id] = 432;
  return 432;
}
// CHECK-DAG: L[[@LINE+1]]: ok: k grid (0 < cache[id] ? cache[id] : 432, 1, 1)
void array(int id) { k<<<perDevice(id), 32>>>(); }

// What an earlier call made of its own argument is not known.
void fromArgument(int n) {
  static int last = 32;
  // CHECK-DAG: L[[@LINE+1]]: undecided: {{.*}}block.x depends on
  k<<<1, last>>>();
  int twice = 2 * n;
  last = twice;
}

static int stored() {
  static int threads = 32;
  int old = threads;
  int next = 64;
  next *= 64;
  threads = next;
  return old;
}
// CHECK-DAG: L[[@LINE+1]]: undecided: {{.*}}block (threads ? 4096 : 32, 1, 1)
void secondCall() { k<<<1, stored()>>>(); }
