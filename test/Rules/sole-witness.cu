// The least inputs give a block of 0 as well. The witness for grid.y has a valid
// block, and its control has inputs.
// RUN: launchlint --single-file --format json %s | tr -d ' \n' > %t
// RUN: FileCheck %s < %t
// CHECK: "message":"grid.yexceeds65,535when'copies'is65,536ormore"
// CHECK: "grid":[8,65536,32],"block":[{{[1-9][0-9]*,[1-9][0-9]*}},1]
// CHECK: "control":{"inputs":{"batch":8,"copies":65535,
static __global__ void k() {}

void transform(int batch, int heads, int length, int hidden, int copies) {
  hidden >>= 3;
  if (hidden > 128 || hidden < 16) {
    int parts = (hidden - 1) / 1024 + 1;
    k<<<dim3(batch, copies, length * parts), dim3(hidden / heads, heads / parts)>>>();
  }
}
