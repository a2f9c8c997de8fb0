// A store through a pointer to member keeps the size small.
__global__ void k() {}
struct Plan { int spare, size; };
void run() {
  Plan plan{1, 1};
  int Plan::*field = &Plan::size;
  (&plan)->*field = 32;
  if (plan.size > 1024)
    k<<<1, 2048>>>(); // OK: undecided, the number of threads may break a limit, but reaching the launch depends on 'plan.size', which may be set by code that did not resolve
}
