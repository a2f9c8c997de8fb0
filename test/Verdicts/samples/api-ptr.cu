__global__ void k() {}
void run(bool coop) { cudaError_t (*launch)(const void *, dim3, dim3, void **, size_t, cudaStream_t) = cudaLaunchKernel;
  launch((void *)k, dim3(1), dim3(2048), nullptr, 0, 0); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
