// Each squaring doubles the degree of a formula, which the solver must not write
// out.
// RUN: %lint %s --arch sm_90 --timeout 60 | FileCheck %s

#include <algorithm>
__global__ void kernel() {}
namespace squares {
  struct Pair { size_t a; int b;
    long get() const { return (a <= 32 ? a : (((b + 8) - 1) / 8)); }
  };
  template <class T> static void update(T &a, Pair *p) {
    p->a = (a > 1 ? (((p->b - 1) / 1024) + 1) : a);
    p->b *= p->b;
  }
  void run(int rows, long cols) {
    int v0 = ((rows > cols ? rows : rows) - 2);
    Pair pair;
    pair.a = (int)std::floor(128 * 1.25f);
    pair.b = (v0 + 7);
    if (pair.get() > 1024) {
      while (pair.a > 32) {
        pair.a /= 2;
        update(pair.a, &pair);
      }
    }
    auto f2 = [&] {
      pair.b += pair.get();
    };
    pair.b += pair.a;
    f2();
    dim3 d3;
    d3.x = std::min<long>(pair.get(), 1024);
    kernel<<<dim3(std::clamp<unsigned>((v0 < pair.b ? pair.get() : pair.a), 1, 65535), std::clamp<unsigned>((pair.get() > 64 ? pair.a : pair.get()), 1, 65535)), d3>>>(); // CHECK: L[[@LINE]]: undecided
  }
}
