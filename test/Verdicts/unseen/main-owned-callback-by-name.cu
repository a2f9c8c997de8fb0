// An absent framework calls a function by its fixed name.
#include "app.h" // Absent: app_start() calls the user's app_configure() and returns
__global__ void k() {}
static int threads = 0;
void app_configure() { threads = 256; }
int main() {
  app_start();
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may have been set by an earlier call
}
