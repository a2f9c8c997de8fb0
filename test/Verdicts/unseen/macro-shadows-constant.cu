// A dispatch macro declares a constant that hides a global one.
#include "dispatch.h" // Absent: #define DISPATCH_BLOCK(v, NAME, ...) { constexpr int NAME = 256; __VA_ARGS__ }
__global__ void k() {}
constexpr int BLOCK = 2048;
void run(int v) {
  DISPATCH_BLOCK(v, BLOCK, {
    k<<<1, BLOCK>>>(); // OK: undecided, block.x depends on 'BLOCK', which may be declared again by a macro out of sight
  });
}
