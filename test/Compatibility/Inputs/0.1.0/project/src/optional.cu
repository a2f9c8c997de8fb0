__global__ void sweep() {}

cudaError_t roundUp(int count) {
  sweep<<<(count + 1023) / 1024, 1024>>>();
  return cudaGetLastError();
}

void unchecked() {
  sweep<<<64, 256>>>();
}
