// sizeof an absent type through a template.
#include "types.h" // Absent: struct Particle { float v[8]; };
__global__ void k() {}
template <class T> void go(T *) {
  k<<<sizeof(T) / 4, 32>>>(); // OK: undecided, grid.x depends on 'sizeof(T)', which measures a type that is not in sight
}
void run(Particle *p) { go(p); }
