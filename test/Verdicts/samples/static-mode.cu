__global__ void k() {}
void control(int op, int n) { static int blocks = 0; if (op == 0) { blocks = (n + 255) / 256; return; }
  k<<<blocks, 256>>>(); // OK: undecided, grid.x depends on 'blocks', which may have been set by an earlier call
}
