// A call out of sight that is given a kernel and its sizes is a launch.
// RUN: %lint %s | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
// RUN: %lint %s | grep -v 'note:\|warning:' | FileCheck %s --check-prefix=STATUS --implicit-check-not='{{^L}}'

#include <absent/gpu.h>
__global__ void k(float *) {}

void twoDim3(float *p, int slices) {
  dim3 first(1, 1, slices), second(128);
  // CHECK-DAG: L[[#@LINE+3]]: warning: grid.z exceeds 65,535 when 'slices' is 65,536
  // CHECK-DAG: L[[#@LINE+2]]: note: this supposes that 'enqueue' launches with the sizes that it is given
  // STATUS: L[[#@LINE+1]]: can-fail
  enqueue(k, first, second, p);
}

void named(float *p, Queue &q) {
  int threads = 128, blocks = 4, smem = 500000;
  // CHECK-DAG: L[[#@LINE+2]]: warning: this launch needs 500,000 bytes
  // STATUS: L[[#@LINE+1]]: can-fail: k grid (4, 1, 1) block (128, 1, 1)
  q.launch(threads, blocks, smem, k, p);
}

void valid(float *p) {
  // STATUS: L[[#@LINE+1]]: ok: {{.*}} supposing that 'Launch' launches
  Launch(k, dim3(4), dim3(128), 0, p);
}

void hidden(float *p, Plan plan) {
  // STATUS: L[[#@LINE+1]]: undecided: {{.*}} is somewhere in the arguments of 'launch_as'
  launch_as(plan, k, p);
}

void libraries(cuda::stream_ref s, int n) {
  auto config = cuda::make_config(cuda::grid_dims(1), cuda::block_dims<2048>());
  // CHECK-DAG: L[[#@LINE+2]]: warning: this block has 2,048 threads
  // STATUS: L[[#@LINE+1]]: can-fail
  cuda::launch(s, config, k);
  cutlass::ClusterLaunchParams how{dim3(1, n), dim3(32), dim3(1), 0};
  // CHECK-DAG: L[[#@LINE+2]]: warning: grid.y exceeds 65,535 when 'n' is 65,536
  // STATUS: L[[#@LINE+1]]: can-fail
  cutlass::launch_kernel_on_cluster(how, (const void *)k);
}

void written() {
  int threads = 2048;
  Launch(k, dim3(1), dim3(1), &threads); // STATUS: L[[@LINE]]: ok
  k<<<1, threads>>>(nullptr);            // STATUS: L[[@LINE]]: undecided
}

void none(int n) {
  auto launch = [](auto, int) {};
  launch(k, n);
  CheckLaunchParam(dim3(1), dim3(2048));
  GetLaunchConfig(n, k, 0);
  launch_missiles(n, n);
}
