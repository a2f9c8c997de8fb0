__global__ void k() {}
#include "model_io.h"
void train(Model &m, int rows) {
  save_checkpoint(m, false);
  k<<<dim3(1, rows), 256>>>(); // BUG: can-fail (1, rows, 1) (256, 1, 1) 0
}
