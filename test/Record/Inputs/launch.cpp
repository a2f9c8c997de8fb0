// launch ROWS COUNT [STATUS]: launches a grid of that height, so many times.
#include "FakeCuda.h"
#include <stdlib.h>

int main(int Argc, char **Argv) {
  Kernel Scale{"_Z5scalePfi"};
  for (int I = 0; I < atoi(Argv[2]); ++I)
    fakeLaunch(&Scale, Dim(4, atoi(Argv[1])), Dim(32, 8));
  return Argc > 3 ? atoi(Argv[3]) : 0;
}
