// RUN: %lint %s --single-file --disable all --enable default-stream \
// RUN:   | FileCheck %s --implicit-check-not=warning:

__global__ void k() {}
struct Context {
  cudaStream_t stream() const;
};

void given(cudaStream_t stream) {
  // CHECK-DAG: L[[@LINE+1]]: warning: this launch goes to the default stream, and not to 'stream'
  k<<<1, 1>>>();
  // CHECK-DAG: L[[@LINE+1]]: note: this launch has the same cause
  k<<<1, 1, 0, 0>>>();
  // CHECK-DAG: L[[@LINE+1]]: note: this launch has the same cause
  cudaLaunchKernel((void *)k, 1, 1, nullptr, 0, nullptr);
  k<<<1, 1, 0, stream>>>();
  k<<<1, 1, 0, cudaStreamLegacy>>>();
}
void fetched(const Context &context) {
  k<<<1, 1>>>();
  auto stream = context.stream();
  // CHECK-DAG: L[[@LINE+1]]: warning: this launch goes to the default stream, and not to 'stream'
  [&] { k<<<1, 1>>>(); }();
}
struct Layer {
  // CHECK-DAG: L[[@LINE+1]]: warning: this launch goes to the default stream, and not to 'queue'
  void forward() { k<<<1, 1>>>(); }
  cudaStream_t queue;
};
void layer(Layer &l) { l.forward(); }
// CHECK-DAG: L[[@LINE+1]]: warning: this launch goes to the default stream, and not to 'callers'
static void helper() { k<<<1, 1>>>(); }
void outer(cudaStream_t callers) { helper(); }

void eitherWay(cudaStream_t stream) {
  if (stream)
    k<<<1, 1, 0, stream>>>();
  else
    k<<<1, 1>>>();
}
void ownStream() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  k<<<1, 1>>>();
}
void noStream() { k<<<1, 1>>>(); }
