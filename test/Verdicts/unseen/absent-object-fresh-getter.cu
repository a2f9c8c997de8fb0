// A default-built absent object is filled by a free function.
#include "mesh.h" // Absent: subdivide(Mesh &) quadruples the faces
__global__ void k() {}
void run(Mesh &m) {
  int before = m.size();
  subdivide(m);
  if (m.size() != before)
    k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
