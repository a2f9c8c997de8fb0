//===- small_floats.h - Half, bfloat16 and 8-bit floats ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_SMALL_FLOATS_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_SMALL_FLOATS_H

// Host code needs their sizes and that they are distinct types.
#define __LAUNCHLINT_FLOAT(name, Bits)                                         \
  struct name {                                                                \
    Bits __x;                                                                  \
    name() = default;                                                          \
    __host__ __device__ name(double);                                          \
    __host__ __device__ operator float() const;                                \
  };
#define __LAUNCHLINT_PAIR(name, T)                                             \
  struct __align__(2 * sizeof(T)) name {                                       \
    T x, y;                                                                    \
  };

__LAUNCHLINT_FLOAT(__half, unsigned short)
__LAUNCHLINT_FLOAT(__nv_bfloat16, unsigned short)
__LAUNCHLINT_FLOAT(__nv_fp8_e4m3, unsigned char)
__LAUNCHLINT_FLOAT(__nv_fp8_e5m2, unsigned char)
__LAUNCHLINT_PAIR(__half2, __half)
__LAUNCHLINT_PAIR(__nv_bfloat162, __nv_bfloat16)

typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

__host__ __device__ __half __float2half(float);
__host__ __device__ float __half2float(__half);
__host__ __device__ __nv_bfloat16 __float2bfloat16(float);
__host__ __device__ float __bfloat162float(__nv_bfloat16);

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_SMALL_FLOATS_H
