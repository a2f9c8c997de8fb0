// RUN: launchlint --single-file --launches --full %s | FileCheck %s
// Which values are inputs, and which of their values a witness may take.
#include <cstdio>
#include <cstdlib>
#include <cstring>

__global__ void k() {}

// CHECK-DAG: [[@LINE+8]]:{{[0-9]+}}: warning: grid.y exceeds 65,535 when 'rows' is 65,536 or more
void header(FILE *file) {
  int rows;
  if (fread(&rows, sizeof(int), 1, file) != 1)
    return;
  dim3 grid(1, rows);


  k<<<grid, 32>>>();
}

void options(int argc, char **argv) {
  int batch = 4;
  for (int i = 1; i < argc; i += 2)
    if (!strcmp(argv[i], "-b"))
      batch = atoi(argv[i + 1]);
  // CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: ok:
  k<<<batch, 32>>>();
}

void sameTextTwice(char **argv) {
  if (atoi(argv[1]) > 65535)
    return;
  // CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: ok:
  k<<<dim3(1, atoi(argv[1])), 32>>>();
}

enum class Tile { Small, Large };
void everyEnumerator(Tile tile) {
  int threads = 0;
  switch (tile) {
  case Tile::Small: threads = 32; break;
  case Tile::Large: threads = 64; break;
  }
  // CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: ok:
  k<<<1, threads>>>();
}

struct Tensor { long rows; float *data; };
void followedPointer(const Tensor *t) {
  long rows = t ? t->rows : 0;
  float *data = t->data;
  // CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: ok: k grid (t->rows, 1, 1)
  k<<<rows, 32>>>();
}

void tableLookup(int dim) {
  const int threads[] = {64, 128, 256};
  // CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: ok: {{.*}} block (dim == 0 ? 64 : dim == 1 ? 128 : 256, 1, 1)
  k<<<1, threads[dim]>>>();
}

void chosenElement(bool wide) {
  const int threads[] = {64, 2048, 256};
  // CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: ok:
  k<<<1, threads[wide ? 2 : 0]>>>();
}

struct Strided { long rows, stride; };
long elementSize();
void testOfAnotherField(const Strided *t) {
  long rows = t ? t->rows : 1, stride = t ? t->stride : 0;
  if (stride != elementSize())
    return;
  // CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: warning: grid.y exceeds 65,535 when 't->rows' is 65,536 or more
  k<<<dim3(1, rows), 32>>>();
}
