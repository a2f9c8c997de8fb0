#include <img/image.hpp>
static __global__ void k() {}
void field(const img::Image &image) { k<<<dim3(1, image.lines()), 32>>>(); }
void within(const img::Image &image) { k<<<1, 256 * image.planes()>>>(); }
void element(const img::Volume &volume) { k<<<dim3(1, volume.size(0)), 32>>>(); }
void input() { k<<<1, 256 * img::cameras()>>>(); }
void unknown() { k<<<1, img::tuned(3)>>>(); }
void assume(int n) { img::require(n <= 1024); k<<<1, n>>>(); }
void mayThrow() { img::flush(); k<<<1, 32>>>(); }
void fail(int n) { if (n > 1024) img::raise(); k<<<1, n>>>(); }
void isConstant(int n) { k<<<img::unrolled(2), img::unrolled(n)>>>(); }
void templateArgument() { k<<<1, img::lanes<64>()>>>(); }
void product() { k<<<1, img::area(16, 32)>>>(); }
