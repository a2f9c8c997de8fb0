//===- cutlass.h - CUTLASS's shapes and rounding helpers -------*- C++ -*-===//

namespace cutlass {

__LAUNCHLINT_SMALL_FLOAT(half_t, unsigned short)
__LAUNCHLINT_SMALL_FLOAT(bfloat16_t, unsigned short)
__LAUNCHLINT_SMALL_FLOAT(float_e4m3_t, unsigned char)
__LAUNCHLINT_SMALL_FLOAT(float_e5m2_t, unsigned char)

constexpr int NumThreadsPerWarp = 32;
constexpr int NumThreadsPerWarpGroup = 128;

inline long ceil_div(long a, long b) { return (a + b - 1) / b; }
inline long round_up(long a, long b) { return ceil_div(a, b) * b; }
inline long round_nearest(long a, long b) { return round_up(a, b); }
inline long const_min(long a, long b) { return b < a ? b : a; }
inline long const_max(long a, long b) { return b > a ? b : a; }

template <int Rows, int Columns> struct MatrixShape {
  static constexpr int kRow = Rows, kColumn = Columns, kCount = Rows * Columns;
};

struct ClusterLaunchParams {
  dim3 grid_dims, block_dims;
  long smem_size_in_bytes;

  ClusterLaunchParams(dim3 grid, dim3 block, dim3, long bytes = 0, ...)
      : grid_dims(grid), block_dims(block), smem_size_in_bytes(bytes) {}
};

namespace gemm {

template <int M = 1, int N = 1, int K = 1> struct GemmShape {
  static constexpr int kM = M, kN = N, kK = K;
  static constexpr int kMN = M * N, kMK = M * K, kKN = N * K;
  static constexpr int kMNK = M * N * K, kCount = kMNK;
};

struct GemmCoord {
  int m_, n_, k_;

  GemmCoord(int m, int n, int k) : m_(m), n_(n), k_(k) {}
  int m() const { return m_; }
  int n() const { return n_; }
  int k() const { return k_; }
  int &operator[](long i) { return i == 0 ? m_ : i == 1 ? n_ : k_; }
};

} // namespace gemm
} // namespace cutlass

namespace cute {

using cutlass::bfloat16_t;
using cutlass::ceil_div;
using cutlass::half_t;
using cutlass::round_up;

template <int Value> struct Int {
  static constexpr int value = Value;
  constexpr operator int() const { return Value; }
  constexpr int operator()() const { return Value; }
};
using _0 = Int<0>;
using _1 = Int<1>;
using _2 = Int<2>;
using _3 = Int<3>;
using _4 = Int<4>;
using _8 = Int<8>;
using _16 = Int<16>;
using _32 = Int<32>;
using _64 = Int<64>;
using _96 = Int<96>;
using _128 = Int<128>;
using _192 = Int<192>;
using _256 = Int<256>;
using _384 = Int<384>;
using _512 = Int<512>;
using _1024 = Int<1024>;

/// A shape that its type gives in full.
template <class... Modes> struct Shape : launchlint::any {
  constexpr Shape() : any(launchlint::list(held(Modes())...)) {}

  template <int Value> static constexpr long held(Int<Value>) { return Value; }
  template <class Mode> static constexpr const Mode &held(const Mode &mode) {
    return mode;
  }
};

inline launchlint::any make_shape(long a) { return launchlint::list(a); }
inline launchlint::any make_shape(launchlint::any a, launchlint::any b) {
  return launchlint::list(a, b);
}
inline launchlint::any make_shape(launchlint::any a, launchlint::any b,
                                  launchlint::any c) {
  return launchlint::list(a, b, c);
}
inline launchlint::any make_shape(launchlint::any a, launchlint::any b,
                                  launchlint::any c, launchlint::any d) {
  return launchlint::list(a, b, c, d);
}

/// Of a whole shape, or of one mode, which may be a shape itself.
inline long size(launchlint::any shape) {
  long mode = launchlint::template_argument();
  if (!launchlint::is_constant(mode))
    return launchlint::unknown();
  return launchlint::product(mode < 0 ? shape : shape[mode]);
}
inline launchlint::any get(launchlint::any shape) {
  return shape[launchlint::template_argument()];
}

} // namespace cute
