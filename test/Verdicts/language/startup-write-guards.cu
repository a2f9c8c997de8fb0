// A constructor lowers the size before any caller runs.
__global__ void k() {}
static int size = 2048;
static struct Setup { Setup() { size = 32; } } setup;
void run() {
  if (size > 1024)
    k<<<1, 2048>>>(); // OK: undecided, the number of threads may break a limit, but reaching the launch depends on 'size', which may have been set by an earlier call
}
