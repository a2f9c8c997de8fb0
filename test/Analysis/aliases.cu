// RUN: %lint %s --arch sm_90 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void k() {}
void unseen();

struct Plan {
  int threads;
  dim3 block;
};

void stored(Plan *p) {
  unseen();
  p->threads = 2048;
  cudaDeviceSynchronize();
  k<<<1, p->threads>>>(); // CHECK: L[[@LINE]]: error: this block has 2,048 threads
}

void copied(Plan p, Plan q) {
  p.threads = 2048;
  q.threads = 32;
  unseen();
  k<<<1, p.threads>>>(); // CHECK: L[[@LINE]]: error: this block has 2,048 threads
}

// The caller may have other ways to what it passes.

void twice(Plan *p, Plan &q) {
  p->threads = 2048;
  q.threads = 32;
  k<<<1, p->threads>>>(); // CHECK: L[[@LINE]]: warning: this block has 2,048 threads
}

void tuned(Plan *p) {
  p->block = dim3(64, 32);
  unseen();
  k<<<1, p->block>>>(); // CHECK: L[[@LINE]]: warning: this block has 2,048 threads
}

struct Runner {
  int threads;
  void run();
};
void Runner::run() {
  threads = 2048;
  unseen();
  k<<<1, threads>>>(); // CHECK: L[[@LINE]]: warning: this block has 2,048 threads
}

void waits() {
  volatile int threads = 0;
  while (!threads) {
  }
  k<<<1, threads>>>(); // CHECK: L[[@LINE]]: undecided: {{.*}}'threads', which
}
