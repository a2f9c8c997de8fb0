__global__ void k() {}
void run(const int *d) { struct { int w, h; } s = {0, 0}; cudaMemcpy(&s.w, d, 8, cudaMemcpyDeviceToHost);
  k<<<s.h, 256>>>(); // OK: undecided, grid.x depends on 's.h', which may be set by 'cudaMemcpy'
}
