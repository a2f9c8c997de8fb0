// A later opt-in only raises the limit, or lowers it by too little to matter.
static __global__ void k() {}
void large() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 90000); }
void smaller() { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000); }
void run() { static bool done = false;
  if (!done) { cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536); done = true; }
  k<<<1, 32, 60000>>>(); // OK: ok (1, 1, 1) (32, 1, 1) 60000
}
