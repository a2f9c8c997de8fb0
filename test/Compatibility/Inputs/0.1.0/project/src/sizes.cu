#include "../include/launch.cuh"

__global__ void scale() {}

void valid() {
  scale<<<64, 256>>>();
}

void tooManyThreads() {
  scale<<<1, 2048>>>(); // A comment is no part of the fingerprint.
}

void tall(int rows) {
  dim3 grid(1, (rows + 7) / 8);
  scale<<<grid, dim3(32, 8)>>>();
}

void noBlocks() {
  scale<<<0, 32>>>();
}

void swapped() {
  int threads = 256, blocks = 4096;
  scale<<<threads, blocks>>>();
}

void throughWrapper() {
  launchFill(1, 1280);
}

void throughMacro() {
  LAUNCH(scale, 1, 1536);
}

void equalLines(int mode) {
  if (mode == 1)
    scale<<<1, 1025>>>();
  if (mode == 2)
    scale<<<1, 1025>>>();
}

namespace image {
struct Filter {
  void apply();
};

void Filter::apply() {
  scale<<<1, /* größe */ 1088>>>();
}
} // namespace image

void silenced() {
  scale<<<1, 1120>>>(); // NOLINT(cuda-launch-block-size)
}

#if 0
void inactive() {
  scale<<<1, 32>>>();
}
#endif
