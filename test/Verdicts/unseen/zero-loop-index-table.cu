// Zero loop index table.
#include "utils.h"
__global__ void k(int n = 0) {}
int main() { int s[] = {2048, 256}; for (int i = 0; i < 2; i++) { TIMER_START();
  k<<<1, s[i]>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
} }
