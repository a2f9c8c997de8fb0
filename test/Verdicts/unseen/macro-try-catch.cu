// Unseen macros open and close a try block.
#include "api.h" // Absent: #define API_BEGIN() try {  and  #define API_END() } catch (...) {}
__global__ void k() {}
void run() {
  API_BEGIN();
  throw 1;
  API_END();
  k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
