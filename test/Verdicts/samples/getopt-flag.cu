__global__ void k() {}
#include <getopt.h>
int main(int argc, char **argv) {
  int wide = 0;
  struct option opts[] = {{"wide", no_argument, &wide, 1}, {0, 0, 0, 0}};
  while (getopt_long(argc, argv, "", opts, nullptr) != -1) {}
  if (wide)
    k<<<1, 2048>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
}
