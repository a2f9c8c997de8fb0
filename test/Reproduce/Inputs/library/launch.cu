#include "sizes.h"

__global__ void tile() {}

void launchTiles(int rows) { tile<<<dim3(1, tilesFor(rows)), 32>>>(); }

void neverCalled() { report(); }
