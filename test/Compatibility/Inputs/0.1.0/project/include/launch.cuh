#pragma once

static __global__ void fill() {}

#define LAUNCH(kernel, grid, block) kernel<<<grid, block>>>()

inline void launchFill(int blocks, int threads) {
  fill<<<blocks, threads>>>();
}

inline void fillInHeader() {
  fill<<<1, 1056>>>();
}
