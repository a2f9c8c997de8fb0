// sizeof a struct whose members come from an unseen macro.
#include "fields.h" // Absent: #define PARTICLE_FIELDS float x, y, z, w;
__global__ void k() {}
struct Particle { PARTICLE_FIELDS };
void run() {
  k<<<1, sizeof(Particle) / 4>>>(); // OK: undecided, block.x depends on 'sizeof(Particle)', which measures a type that is not in sight
}
