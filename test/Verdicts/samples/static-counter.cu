__global__ void k() {}
void step() {
  static int frame = 0;
  ++frame;
  k<<<dim3(1, frame), 256>>>(); // BUG: undecided, grid.y depends on 'frame', which may have been set by an earlier call
}
