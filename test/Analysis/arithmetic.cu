// The arithmetic that launch code uses.
// RUN: %lint %s | FileCheck %s
#include <numeric>
#include <vector>

__global__ void k() {}

void divisor(int n) {
  k<<<1, std::gcd(n, 256)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
  // CHECK-DAG: L[[#@LINE+1]]: warning: {{.*}} when 'n' is 2,048
  k<<<1, std::gcd(n, 2048)>>>();
}

void nextPowerOfTwo(int n) {
  if (n < 2 || n > 2000)
    return;
  // CHECK-DAG: L[[#@LINE+1]]: warning: {{.*}} when 'n' is from 1,025 to 2,000
  k<<<1, 1 << (32 - __builtin_clz(n - 1))>>>();
}

void doubling(int n) {
  int threads = 32;
  while (threads < n && threads < 1024)
    threads *= 2;
  k<<<1, threads>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

enum Tile { Small, Large };
void table(Tile tile) {
  static const int threads[] = {128, 1024};
  k<<<1, threads[tile]>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

void total(const std::vector<int> &lengths) {
  int tokens = 0;
  for (int length : lengths)
    tokens += length;
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when '{{.*}}tokens{{.*}}' is 65,536 or more
  k<<<dim3(1, tokens), 32>>>();
}

bool prefersWide();
void eitherWay(int rows) {
  int tile = prefersWide() ? 8 : 4;
  // It is the least input that fails whatever the flag is.
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'rows' is 524,281
  k<<<dim3(1, (rows + tile - 1) / tile), 32>>>();
}

int lookUp();
void opaqueCount() {
  int num_rows = lookUp();
  // CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}}grid.x depends on 'lookUp()'
  k<<<(num_rows + 127) / 128, 128>>>();
  k<<<dim3(1, num_rows), 128>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}

void bothAxes(int batch, int rows) {
  // CHECK-DAG: L[[#@LINE+2]]: warning: grid.y exceeds 65,535 when 'rows'
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.z exceeds 65,535 when 'batch'
  k<<<dim3(1, rows, batch), 32>>>();
}

bool isTiled();
void oneWay(int rows) {
  // CHECK-DAG: L[[#@LINE+2]]: warning: grid.y exceeds 65,535 when 'rows' is 65,536
  // CHECK-DAG: L[[#@LINE+1]]: note: this is where code out of sight makes '!(isTiled())' true
  k<<<dim3(1, isTiled() ? 1 : rows), 32>>>();
  // No input is to blame, and the flag may be what keeps it valid.
  k<<<1, isTiled() ? 2048 : 32>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}

bool isShort(int);
void testedByFlag(int rows) {
  k<<<dim3(1, isShort(rows) ? rows : 1), 32>>>(); // CHECK-DAG: L[[#@LINE]]: undecided:
}

void lastPowerOfTwo(unsigned n) {
  n |= n >> 1;
  n |= n >> 2;
  n |= n >> 4;
  n |= n >> 8;
  n |= n >> 16;
  k<<<1, min(n - (n >> 1), 512u)>>>(); // CHECK-DAG: L[[#@LINE]]: ok:
}

// Only the first turns of this loop are followed, and they are enough.
void growsBothWays(int cols, int rows) {
  unsigned x = 1, y = 1;
  bool again = true;
  while (again) {
    again = false;
    if (x * y < 256 && x * 2 <= cols)
      x *= 2, again = true;
    if (x * y < 256 && y * 2 <= rows)
      y *= 2, again = true;
  }
  // CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when {{.*}}'rows' is 1,048,561 or more
  k<<<dim3(1, (rows + y - 1) / y), dim3(x, y)>>>();
}
