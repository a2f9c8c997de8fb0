// A statement that Clang rejects in a template can bring in a second variable
// with the name and the place of a local one. The first is meant, whatever
// addresses the two have in a run.
// RUN: for run in 1 2 3 4 5 6 7 8; do \
// RUN:   launchlint %s --single-file --no-cache --launches | FileCheck %s || exit; \
// RUN: done
#include <torch/extension.h>

__global__ void k(float *) {}

template <typename T> void run(const torch::Tensor &in) {
  auto view = in.contiguous();
  unsigned rows = view.size(0);
  std::shared_ptr<Layer<T>> layer = std::static_pointer_cast<Layer<T>>(layers[0]);
  unsigned length = layer->length();
  if (view.size(1) != length) {
    length = view.size(1);
    layer->set(length);
  }
  auto options = torch::TensorOptions().dtype(view.options().dtype()).layout(torch::kStrided);
  auto scratch = torch::empty({size<T>(rows, length)}, options);
  // CHECK: can-fail: k grid (1, in.size(1), 1)
  k<<<dim3(1, view.size(1)), rows>>>((T *)view.data_ptr());
}

auto entry = &run<float>;
