// Each level passes on the name of the next macro along with the argument, so
// many ways lead from a token back to one place.
// RUN: %lint %s --timeout 60 | FileCheck %s

#include "absent.h"
#ifndef TILE
#define TILE 16
#endif
#define SAME(x) x
#define L0(x) x
#define L1(x) SAME(L0)(x)
#define L2(x) SAME(L1)(x)
#define L3(x) SAME(L2)(x)
#define L4(x) SAME(L3)(x)
#define L5(x) SAME(L4)(x)
#define L6(x) SAME(L5)(x)
#define L7(x) SAME(L6)(x)
#define L8(x) SAME(L7)(x)
#define L9(x) SAME(L8)(x)
#define L10(x) SAME(L9)(x)
#define L11(x) SAME(L10)(x)
#define L12(x) SAME(L11)(x)
#define L13(x) SAME(L12)(x)
#define L14(x) SAME(L13)(x)
#define L15(x) SAME(L14)(x)
#define L16(x) SAME(L15)(x)
#define L17(x) SAME(L16)(x)
#define L18(x) SAME(L17)(x)
#define L19(x) SAME(L18)(x)
#define L20(x) SAME(L19)(x)
#define L21(x) SAME(L20)(x)
#define L22(x) SAME(L21)(x)
#define L23(x) SAME(L22)(x)
#define L24(x) SAME(L23)(x)
#define L25(x) SAME(L24)(x)
#define L26(x) SAME(L25)(x)
#define L27(x) SAME(L26)(x)
#define L28(x) SAME(L27)(x)
#define L29(x) SAME(L28)(x)
#define L30(x) SAME(L29)(x)
#define L31(x) SAME(L30)(x)
#define L32(x) SAME(L31)(x)
#define L33(x) SAME(L32)(x)
#define L34(x) SAME(L33)(x)
#define L35(x) SAME(L34)(x)
#define L36(x) SAME(L35)(x)
#define L37(x) SAME(L36)(x)
#define L38(x) SAME(L37)(x)
#define L39(x) SAME(L38)(x)
#define L40(x) SAME(L39)(x)

__global__ void k() {}
void run() {
  k<<<TILE, L40(256)>>>(); // CHECK: L[[@LINE]]: {{.*}} block (256, 1, 1)
}
