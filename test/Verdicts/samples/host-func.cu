__global__ void k() {}
static void done(void *p) { *(int *)p = 4; }
void run(cudaStream_t s) { static int blocks; cudaLaunchHostFunc(s, done, &blocks); blocks = 0; cudaStreamSynchronize(s);
  k<<<blocks, 256>>>(); // OK: undecided, grid.x depends on 'blocks', which may be set by 'cudaStreamSynchronize' through a kept pointer
}
