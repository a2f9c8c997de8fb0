// No block is resident if it has too many threads, registers or shared bytes.
// RUN: %lint %s | FileCheck %s
static __global__ void staged() {}
static __global__ void direct() {}

void fallback(int bins) {
  int resident = 0;
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, staged, 128, bins * sizeof(int));
  if (resident == 0)
    direct<<<1, 128>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  else
    staged<<<resident, 128, bins * sizeof(int)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

static __global__ void late() {}
static __global__ void early() {}

void askedAroundOptIn() {
  constexpr int bytes = 64 * 1024;
  int before = 0, after = 0;
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&before, late, 128, bytes);
  cudaFuncSetAttribute(late, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  late<<<before, 128, bytes>>>(); // CHECK-DAG: L[[#@LINE]]: error: grid.x is 0
  cudaFuncSetAttribute(early, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&after, early, 128, bytes);
  early<<<after, 128, bytes>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void registers(int n) {
  int resident = 0;
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, staged, 1024, 0);
  if (resident == 0)
    direct<<<1, n>>>(); // CHECK-DAG: L[[#@LINE]]: can-fail:
  // If this block does not fit, that is no fault of the grid.
  staged<<<resident * 8, 1024>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void alwaysFits() {
  int resident = 0;
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, staged, 128, 1024);
  direct<<<resident, 128>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}
