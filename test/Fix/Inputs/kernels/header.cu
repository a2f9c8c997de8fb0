// A header declares the kernel, and another source defines it.
#include "header.cuh"
#include "program.h"

void smoothLabels(const int *labels, float *out, int samples, int classes) {
  const dim3 grid((classes + 255) / 256, samples);
  oneHot<<<grid, 256>>>(labels, out, classes, 0.9f, 0.1f / classes);
}

void run_program(int samples, int classes) {
  const auto labels = randoms<int>(samples, classes);
  int *dLabels = upload(labels);
  float *out = zeros<float>((long)samples * classes);
  while (again())
    smoothLabels(dLabels, out, samples, classes);
  std::vector<float> want((long)samples * classes, 0.1f / classes);
  for (long row = 0; row < samples; ++row)
    want[row * classes + labels[row]] = 0.9f;
  expect(out, want);
}
