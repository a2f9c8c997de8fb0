//===- host_math.h - What nvcc adds to host code ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_HOST_MATH_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_HOST_MATH_H

// As templates of two types these yield to any min or max of the user's, and
// convert mixed arguments as nvcc's overloads do.
template <class A, class B>
__host__ __device__ constexpr auto min(A a, B b) -> decltype(+a + +b) {
  return a < b ? a : b;
}
template <class A, class B>
__host__ __device__ constexpr auto max(A a, B b) -> decltype(+a + +b) {
  return a > b ? a : b;
}

#define __LAUNCHLINT_MIN_MAX(prefix, T)                                        \
  template <int = 0> __host__ __device__ constexpr T prefix##min(T a, T b) {   \
    return a < b ? a : b;                                                      \
  }                                                                            \
  template <int = 0> __host__ __device__ constexpr T prefix##max(T a, T b) {   \
    return a > b ? a : b;                                                      \
  }
__LAUNCHLINT_MIN_MAX(u, unsigned)
__LAUNCHLINT_MIN_MAX(ll, long long)
__LAUNCHLINT_MIN_MAX(ull, unsigned long long)

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_HOST_MATH_H
