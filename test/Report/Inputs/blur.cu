__global__ void blur(float *image) {}

void swapped(float *image) {
  dim3 threads(16, 16), blocks(321, 320);
  /* é😀 */ blur<<<threads, blocks>>>(image);
}

void tall(float *image, int rows) {
  dim3 grid(1, (rows + 7) / 8);
  blur<<<grid, 256>>>(image);
}

void fine(float *image) { blur<<<4, 256, 64>>>(image); }

#ifdef _WIN32
void inactive(float *image) { blur<<<4, 256>>>(image); }
#endif
