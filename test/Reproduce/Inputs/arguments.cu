#include <cstdio>
#include <vector>

__global__ void fill(float *out) { *out = 1; }
template <typename T> __global__ void clear(T *out) { *out = 0; }
__global__ void gather(float **rows) { rows[0][0] = 1; }

namespace image {
enum class Mode { Plain = 3, Tiled = 5 };

void scalars(float *out, int rows, int pitch, bool tall, Mode mode, double gain,
             cudaStream_t stream) {
  if (tall && mode == Mode::Tiled)
    fill<<<dim3(1, rows), 32, 0, stream>>>(out);
}
} // namespace image

struct Extent {
  int rows, sides[2];
};
struct Params {
  float *out;
  Extent shape;
};

void byReference(const Params &params) {
  fill<<<dim3(1, params.shape.rows), 32>>>(params.out);
}

void byPointer(const Params *params) {
  fill<<<1, params->shape.sides[1]>>>(params->out);
}

void hostArray(float *out, const int *widths) { fill<<<1, widths[2]>>>(out); }

void container(float *out, const std::vector<int> &points) {
  fill<<<dim3(1, points.size()), 32>>>(out);
}

template <typename T> void typed(T *out, int count) {
  clear<<<1, 1, count * sizeof(T)>>>(out);
}
template void typed<double>(double *, int);

void table(float **rows, int width) { gather<<<1, width>>>(rows); }

struct Filter {
  int width;
  void apply(float *out);
};
void Filter::apply(float *out) { fill<<<1, width>>>(out); }

void swallows(float *out, int width) {
  fill<<<1, width>>>(out);
  if (cudaGetLastError() != cudaSuccess)
    puts("the launch failed");
}

void always(float *out) { fill<<<1, 2048>>>(out); }

__global__ void stage(float *out, int count) {
  extern __shared__ float held[];
  held[threadIdx.x] = out[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = held[0];
}

void overruns(float *out) { stage<<<1, 1024, 1024>>>(out, 1024); }

struct Fixed {
  const int width;
  float *bias;
};

void withoutBias(Fixed fixed, float *out) {
  if (!fixed.bias)
    fill<<<1, fixed.width>>>(out);
}
