__global__ void k() {}
struct Ctx { int blocks = 0; };
static Ctx *ctx = new Ctx();
void setup(int n) { ctx->blocks = (n + 255) / 256; }
void run() {
  k<<<ctx->blocks, 256>>>(); // OK: undecided, grid.x depends on '*ctx.blocks', which is behind a global pointer, where other code can set it
}
