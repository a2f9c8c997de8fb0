#include <cstdlib>

__global__ void step() {}

int main(int argc, char **argv) {
  if (argc != 4)
    return 1;
  step<<<1, atoi(argv[2])>>>();
  cudaDeviceSynchronize();
}
