// An ordinary size does not fit the field that holds it.
static __global__ void k() {}
struct Plan { unsigned char threads; };
void run(int n) { Plan plan; plan.threads = n < 256 ? n : 256;
  k<<<1, plan.threads>>>(); // BUG: can-fail (1, 1, 1) (min(n, 256), 1, 1) 0
}
