// An unseen macro holds a case label.
#include "util.h" // Absent: #define CASE(x) case x:
__global__ void k() {}
void run(int m) {
  switch (m) {
  case 1: break;
  CASE(2)
    k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
    break;
  }
}
