// A witness is an input that someone could pass.
// RUN: %lint %s --show-unlikely | FileCheck %s --implicit-check-not="is unlikely"

__global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: 'head_dim' counts the width of a head
void perHead(int head_dim) { k<<<1, head_dim>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: 'numLayers' counts layers
void perLayer(int numLayers) { k<<<dim3(1, numLayers), 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: warning: the block exceeds 1,024 threads when 'hidden_size' is 1,025
void perUnit(int hidden_size) { k<<<1, hidden_size>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: 'n' would have to be less than one group of 2
void pairs(int n) { k<<<n / 2, 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: warning: grid.x is 0 when 'n' is 255 or less
void tail(int n) { k<<<n / 256, 256>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: 'n' squared would be more data than a GPU holds
void square(int n) { k<<<dim3((n + 15) / 16, (n + 15) / 16), 256>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: 'hidden' counts a hidden size, where less than 64
void perWarp(int hidden) { k<<<hidden / 32, 32>>>(); }

// CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: {{a head would not have 16 to 512 of 'hidden'|'hidden' counts}}
void shared(int hidden, int heads) { k<<<hidden / 8 / heads, 32>>>(); }

static void perToken(int seq_len) {
  // CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: 'beam_size' counts beams
  k<<<dim3(1, seq_len), 32>>>();
}
void perBeam(int beam_size) { perToken(beam_size); }

void checked(int width, int num_heads) {
  if (width != num_heads)
    return;
  // CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: 'num_heads' counts attention heads
  k<<<dim3(1, width), 32>>>();
}

void twoSteps(int n) {
  // CHECK-DAG: L[[#@LINE+1]]: warning: the block exceeds 1,024 threads when 'n' is 1,025
  k<<<1, n>>>();
  if (cudaGetLastError() != cudaSuccess)
    return;
  // CHECK-DAG: L[[#@LINE+1]]: note: this is only possible: an earlier launch is refused for the same input
  k<<<dim3(1, n), 32>>>();
}
