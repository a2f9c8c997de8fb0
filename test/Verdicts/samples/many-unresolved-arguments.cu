#include <vendor/absent.h>
template <typename... P> __global__ void fill(P...) {}
template <typename In> void start(In a, int count) {
  if constexpr (std::is_same_v<In, vendor::List>) fill<<<1, 1>>>();
  else fill<<<1, count>>>(a.raw(), a.raw(), a.raw(), a.raw(), a.raw(), a.raw(), a.raw(), a.raw(), a.raw()); // BUG: can-fail (1, 1, 1) (count, 1, 1) 0
}
void entry(vendor::Array a, int count) { start<vendor::Array>(a, count); }
void entry(vendor::List a, int count) { start<vendor::List>(a, count); }
