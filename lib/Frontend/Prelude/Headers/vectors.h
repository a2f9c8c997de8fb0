//===- vectors.h - Vector types and built-in variables ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_VECTORS_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_VECTORS_H

#define __LAUNCHLINT_VECTORS(name, T)                                          \
  struct name##1 { T x; };                                                     \
  struct __align__(2 * sizeof(T)) name##2 { T x, y; };                         \
  struct name##3 { T x, y, z; };                                               \
  struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 {               \
    T x, y, z, w;                                                              \
  };                                                                           \
  constexpr name##1 make_##name##1(T x) { return {x}; }                        \
  constexpr name##2 make_##name##2(T x, T y) { return {x, y}; }                \
  constexpr name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }        \
  constexpr name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

__LAUNCHLINT_VECTORS(char, signed char)
__LAUNCHLINT_VECTORS(uchar, unsigned char)
__LAUNCHLINT_VECTORS(short, short)
__LAUNCHLINT_VECTORS(ushort, unsigned short)
__LAUNCHLINT_VECTORS(int, int)
__LAUNCHLINT_VECTORS(uint, unsigned)
__LAUNCHLINT_VECTORS(long, long)
__LAUNCHLINT_VECTORS(ulong, unsigned long)
__LAUNCHLINT_VECTORS(longlong, long long)
__LAUNCHLINT_VECTORS(ulonglong, unsigned long long)
__LAUNCHLINT_VECTORS(float, float)
__LAUNCHLINT_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned vx = 1, unsigned vy = 1, unsigned vz = 1)
      : x(vx), y(vy), z(vz) {}
  constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
};

extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
extern const __device__ int warpSize;

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_VECTORS_H
