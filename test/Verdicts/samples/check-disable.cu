__global__ void k() {}
#include "runtime.h"
void run(int rows) { setErrorChecking(false);
  k<<<dim3(1, rows), 256>>>(); // BUG: can-fail (1, rows, 1) (256, 1, 1) 0
}
