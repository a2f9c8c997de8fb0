// RUN: %lint %s --arch sm_90 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void k() {}

void fails() {
  dim3 threads(16, 16), blocks(321, 320);
  k<<<threads, blocks>>>();
  // CHECK: L[[@LINE-1]]: error: grid and block are swapped: this block has 102,720 threads, sm_90 allows 1,024 [swapped-dimensions]
  // CHECK: note: 'threads' names a block and 'blocks' a grid
}
void noNames() {
  k<<<1, 2048>>>(); // CHECK: L[[@LINE]]: error: {{.*}} [block-size]
}
void stillRuns() {
  int blockSize = 256, numBlocks = 4;
  k<<<blockSize, numBlocks>>>();
  // CHECK: L[[@LINE-1]]: warning: grid and block look swapped: 'blockSize' names a block and 'numBlocks' a grid
}
void twice() {
  int threads = 256;
  k<<<threads, threads>>>();
  // CHECK: L[[@LINE-1]]: warning: a block size is given as the grid: 'threads' is both the grid and the block
}
__global__ void strides(int *p, int n) {
  for (int i = blockIdx.x; i < n; i += gridDim.x)
    atomicAdd(p, 1);
}
void twiceOnPurpose(int *p, int n) {
  int threads = 128;
  strides<<<threads, threads>>>(p, n);
}
void byProvenance(int n) {
  int a = 256, b = (n + a - 1) / a;
  k<<<a, b>>>();
  // CHECK: L[[@LINE-1]]: warning: grid and block are swapped: the block exceeds 1,024 threads when 'n' is 262,145 or more
  // CHECK: note: the block was rounded up by dividing by the grid
}

void noSwaps() {
  const int N = 4096;
  int block = 4, thread = 256, numBlocks = 32, block_count = 8, per_block = 64;
  int grid = 64, blocksPerGrid = 256, threadsPerBlock = 4;
  k<<<block, thread>>>();                  // CHECK: L[[@LINE]]: ok:
  k<<<numBlocks, N / numBlocks>>>();       // CHECK: L[[@LINE]]: ok:
  k<<<block_count, per_block>>>();         // CHECK: L[[@LINE]]: ok:
  k<<<grid, (N + grid - 1) / grid>>>();    // CHECK: L[[@LINE]]: ok:
  k<<<blocksPerGrid, threadsPerBlock>>>(); // CHECK: L[[@LINE]]: ok:
  k<<<N / thread, thread>>>();             // CHECK: L[[@LINE]]: ok:
}
