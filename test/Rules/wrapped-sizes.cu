// Each proof goes through a division by an input and several conversions that may wrap.
// RUN: %lint %s --arch sm_90 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

__global__ void k() {}
static int tilesOf(int length) { return (length + 8191) / 8192; }
static int bytesFor(int total, int rows, int limit) {
  int length = total / rows;
  int bytes = 8192 + tilesOf(length) * 4096;
  if (bytes + 1024 > (size_t)limit || length % 4 != 0)
    return -1;
  return bytes;
}

void odd_rows(int total, int rows, int limit) {
  int length = total / rows;
  if (length % 2 == 0)
    return;
  int bytes = bytesFor(total, rows, limit);
  switch (tilesOf(length)) {
  case 2:
    k<<<1, 32, bytes>>>();
    // CHECK: L[[@LINE-1]]: error: this launch needs 4,294,967,295 bytes {{.*}} 'total' is 8,193
    break;
  case 3:
    k<<<1, 32, bytes>>>();
    // CHECK: L[[@LINE-1]]: error: this launch needs 4,294,967,295 bytes {{.*}} 'total' is 16,385
    break;
  case 7:
    k<<<1, 32, bytes>>>();
    // CHECK: L[[@LINE-1]]: error: this launch needs 4,294,967,295 bytes {{.*}} 'total' is 49,153
  }
}
