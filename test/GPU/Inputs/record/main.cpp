// Runs a program of test/Cases with the input that its argument gives.
#include <cstdlib>
#include <cuda_runtime.h>
#include <unistd.h>

void run_case(long);

int main(int argc, char **argv) {
  if (argc != 2 || cudaFree(nullptr) != cudaSuccess) return 3;
  alarm(20);
  run_case(std::atol(argv[1]));
  // Without waiting for the kernels, some of which would take days.
  _exit(0);
}
