// One flag guards the opt-ins of two kernels.
static __global__ void a() {}
static __global__ void b() {}
static bool done = false;
void first() { if (!done) { cudaFuncSetAttribute(a, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); done = true; } }
void second() { if (!done) { cudaFuncSetAttribute(b, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); done = true; }
  b<<<1, 32, 65536>>>(); // BUG: undecided, the shared memory depends on 'done', which may have been set by an earlier call
}
