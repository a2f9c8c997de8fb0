// Only an unseen macro instantiates the branch.
#include "inst.h" // Absent: #define INSTANTIATE_CLASS(c) template struct c<float>; template struct c<double>
__global__ void k() {}
template <class T> struct Op {
  void go() {
    if (sizeof(T) == 8)
      k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
  }
};
void warmup() { Op<float>().go(); }
INSTANTIATE_CLASS(Op);
