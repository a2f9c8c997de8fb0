// A warning is unlikely only if no ordinary input brings it about.
// RUN: %lint %s --show-unlikely | FileCheck %s
// RUN: %lint %s | FileCheck %s --check-prefix=HIDDEN --implicit-check-not="'num_heads' is"
// RUN: %exits 1 launchlint %s --fail-on warning | FileCheck %s --check-prefix=COUNTED
// RUN: launchlint %s | FileCheck %s --check-prefix=SUMMARY
// RUN: launchlint %s --format json | FileCheck %s --check-prefix=JSON
// COUNTED: this is unlikely
// SUMMARY: 5 unlikely warnings (--show-unlikely shows them)
// JSON: "likelihood": "likely"
// JSON: "likelihood": "unlikely"
// JSON-NEXT: "likelihoodReason": "

__global__ void k() {}

// CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: 'num_heads' counts attention heads, where more than 512 is not ordinary
void heads(int num_heads) { k<<<dim3(1, num_heads), 32>>>(); }

struct Routing {
  int topK;
};
// CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: 'r.topK' counts top choices
void choices(Routing r) { k<<<dim3(1, r.topK), 32>>>(); }

// CHECK-DAG: L[[#@LINE+2]]: note: this is unlikely: it takes a window that is larger than its image
void convolve(int height, int kernel_h) {
  k<<<height - kernel_h + 1, 32>>>();
}

// CHECK-DAG: L[[#@LINE+1]]: note: this is unlikely: it takes a window that is larger than its image
void interior(int rows) { k<<<rows - 2, 32>>>(); }

// HIDDEN-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'batch * heads'
void product(int batch, int heads) { k<<<dim3(1, batch * heads), 32>>>(); }

// HIDDEN-DAG: L[[#@LINE+1]]: warning: the block exceeds 1,024 threads when 'top_k' is 1,025
void sample(int top_k) { k<<<1, top_k>>>(); }

// HIDDEN-DAG: L[[#@LINE+1]]: warning: grid.z exceeds 65,535 when 'tokens' is 65,536
void twoAxes(int heads, int tokens) { k<<<dim3(1, heads, tokens), 32>>>(); }

// HIDDEN-DAG: L[[#@LINE+1]]: warning: grid.x is 0 when 'rows' is 1
void pairs(int rows) { k<<<rows - 1, 32>>>(); }

// HIDDEN-DAG: L[[#@LINE+1]]: warning: grid.x is 0 when 'rows' is
void roundedDown(int rows) { k<<<(rows - 2) / 16, 32>>>(); }
