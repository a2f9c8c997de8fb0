//===- torch.h - PyTorch's tensors and dispatch macros ---------*- C++ -*-===//

namespace at {

__LAUNCHLINT_SMALL_FLOAT(Half, unsigned short)
__LAUNCHLINT_SMALL_FLOAT(BFloat16, unsigned short)
__LAUNCHLINT_SMALL_FLOAT(Float8_e5m2, unsigned char)
__LAUNCHLINT_SMALL_FLOAT(Float8_e4m3fn, unsigned char)
__LAUNCHLINT_SMALL_FLOAT(Float8_e5m2fnuz, unsigned char)
__LAUNCHLINT_SMALL_FLOAT(Float8_e4m3fnuz, unsigned char)

namespace detail {
template <class T, class Small, class Integer> struct widened {
  using type =
      typename ::std::conditional<::std::is_arithmetic<T>::value, Integer,
                                  __launchlint_placeholder>::type;
};
template <class S, class I> struct widened<bool, S, I> {
  using type = bool;
};
template <class S, class I> struct widened<float, S, I> {
  using type = S;
};
template <class S, class I> struct widened<double, S, I> {
  using type = double;
};
template <class S, class I> struct widened<Half, S, I> {
  using type = float;
};
template <class S, class I> struct widened<BFloat16, S, I> {
  using type = float;
};
} // namespace detail

template <class T, bool IsCuda>
using acc_type = typename detail::widened<
    T, typename ::std::conditional<IsCuda, float, double>::type, long>::type;
template <class T>
using opmath_type = typename detail::widened<T, float, T>::type;

/// The numbers are those of PyTorch, which stores them in its files.
enum class ScalarType : signed char {
  Byte,
  Char,
  Short,
  Int,
  Long,
  Half,
  Float,
  Double,
  ComplexHalf,
  ComplexFloat,
  ComplexDouble,
  Bool,
  QInt8,
  QUInt8,
  QInt32,
  BFloat16,
  Bits16 = 22,
  Float8_e5m2,
  Float8_e4m3fn,
  Float8_e5m2fnuz,
  Float8_e4m3fnuz,
  UInt16,
  UInt32,
  UInt64,
  Float8_e8m0fnu = 44,
  Float4_e2m1fn_x2,
  __last = 63
};
constexpr ScalarType kByte = ScalarType::Byte, kChar = ScalarType::Char,
                     kShort = ScalarType::Short, kInt = ScalarType::Int,
                     kLong = ScalarType::Long, kHalf = ScalarType::Half,
                     kFloat = ScalarType::Float, kDouble = ScalarType::Double,
                     kBool = ScalarType::Bool, kBFloat16 = ScalarType::BFloat16,
                     kComplexFloat = ScalarType::ComplexFloat,
                     kComplexDouble = ScalarType::ComplexDouble;

inline long elementSize(ScalarType t) {
  using T = ScalarType;
  return t == T::ComplexDouble ? 16
         : t == kLong || t == kDouble || t == T::ComplexFloat || t == T::UInt64
             ? 8
         : t == kInt || t == kFloat || t == T::ComplexHalf || t == T::QInt32 ||
                 t == T::UInt32
             ? 4
         : t == kShort || t == kHalf || t == kBFloat16 || t == T::Bits16 ||
                 t == T::UInt16
             ? 2
             : 1;
}

inline launchlint::any IntArrayRef(launchlint::elements all) { return all; }

struct Tensor {
  using is_handle = void;

  /// By dimension, and again by its distance from the end as a negative number.
  mutable launchlint::any size_;
  long dim_, numel_, element_size_, item_;
  ScalarType scalar_type_;
  /// Storing it makes a tensor that shares no sizes with the one it copies.
  long identity_;

  long dim() const {
    long rank = launchlint::within(dim_, 0, 64);
    launchlint::relate_extents(*this);
    return rank;
  }
  long ndimension() const { return dim(); }
  long size(long d) const {
    if (!launchlint::is_constant(d) && launchlint::is_constant(d - dim()))
      d -= dim();
    long extent = size_[d];
    launchlint::relate_extents(*this);
    return extent;
  }
  long numel() const {
    long count = numel_;
    launchlint::relate_extents(*this);
    return count;
  }
  long stride(long) const { return launchlint::input(0, __LONG_MAX__); }
  bool is_same_size(const Tensor &other) const {
    return launchlint::same_extents(size_, other.size_);
  }

  ScalarType scalar_type() const { return scalar_type_; }
  // Code compares these with a scalar type, and dispatches on them.
  ScalarType dtype() const { return scalar_type_; }
  ScalarType type() const { return scalar_type_; }
  long element_size() const {
    long bytes = launchlint::within(element_size_, 1, 16);
    launchlint::constrain(bytes, bytes == elementSize(scalar_type_));
    return bytes;
  }
  long itemsize() const { return element_size(); }

  launchlint::any item() const { return launchlint::data(item_); }
  Tensor operator[](long index) const {
    Tensor part = of_same_type(launchlint::unknown());
    part.item_ = launchlint::element(*this, index);
    return part;
  }

  // These return the tensor itself if there is nothing to do.
  Tensor contiguous(...) const { return *this; }
  Tensor cpu() const { return *this; }
  Tensor cuda() const { return *this; }

  Tensor clone(...) const { return detach(); }
  Tensor detach() const {
    Tensor other = *this;
    other.identity_ = 0;
    return other;
  }
  Tensor to(ScalarType type, ...) const { return of_type(*this, type); }
  Tensor to(...) const { return of_unknown_type(*this); }
  Tensor toType(ScalarType type) const { return of_type(*this, type); }
  Tensor view_as(Tensor other) const { return of_same_type(blank(other)); }
  Tensor reshape_as(Tensor other) const { return view_as(other); }
  Tensor expand_as(Tensor other) const { return view_as(other); }

  /// The bytes stay, so the last extent changes.
  Tensor view(ScalarType type) const {
    Tensor result = of_type(launchlint::unknown(), type);
    long from = element_size(), to = elementSize(type);
    result.dim_ = dim();
    result.numel_ = numel() * from / to;
    result.size_[-1] = size(-1) * from / to;
    for (long d = 0; launchlint::is_constant(dim()) && d < dim(); ++d)
      result.size_[d] = result.size_[d - dim()] =
          d + 1 < dim() ? size(d) : size(-1) * from / to;
    return result;
  }
  Tensor view(launchlint::any shape) const {
    // What is not known to be a shape may be a type.
    return launchlint::is_constant(launchlint::as_list(shape).size())
               ? reshape(shape)
               : with_shape(shape);
  }
  Tensor reshape(launchlint::any shape) const {
    shape = launchlint::as_list(shape);
    // One extent may be -1, which stands for what the others leave.
    long given = 1;
    for (long d = 0; launchlint::is_constant(shape.size()) && d < shape.size();
         ++d)
      if (!is_inferred(shape[d]))
        given *= long(shape[d]);
    bool infers = false;
    for (long d = 0; launchlint::is_constant(shape.size()) && d < shape.size();
         ++d)
      if (is_inferred(shape[d])) {
        shape[d] = numel() / given;
        infers = true;
      }
    Tensor result = of_same_type(with_shape(shape));
    if (infers)
      launchlint::assume(numel() % given == 0);
    result.numel_ = numel();
    return result;
  }
  Tensor flatten() const { return of_same_type(with_shape(numel())); }
  Tensor t() const {
    return launchlint::is_constant(dim()) && dim() < 2 ? detach()
                                                       : transpose(0, 1);
  }
  Tensor transpose(long a, long b) const {
    Tensor result = of_same_type(launchlint::unknown());
    long rank = result.dim_ = dim();
    result.numel_ = numel();
    if (!launchlint::is_constant(a) || !launchlint::is_constant(b))
      return result;
    if (launchlint::is_constant(rank)) {
      a += a < 0 ? rank : 0;
      b += b < 0 ? rank : 0;
      for (long d = 0; d < rank; ++d)
        result.size_[d] = result.size_[d - rank] = size(d == a   ? b
                                                        : d == b ? a
                                                                 : d);
      return result;
    }
    for (long d = 0; d < a && d < b; ++d)
      result.size_[d] = size(d);
    result.size_[a] = size(b);
    result.size_[b] = size(a);
    return result;
  }
  Tensor permute(launchlint::any order) const {
    order = launchlint::as_list(order);
    for (long d = 0; launchlint::is_constant(order.size()) && d < order.size();
         ++d)
      order[d] = size(order[d]);
    return launchlint::is_constant(order.size())
               ? reshape(order)
               : of_same_type(launchlint::unknown());
  }
  Tensor unsqueeze(long at) const {
    Tensor result = of_same_type(launchlint::unknown());
    long rank = dim();
    result.dim_ = rank + 1;
    result.numel_ = numel();
    if (!launchlint::is_constant(at))
      return result;
    if (launchlint::is_constant(rank)) {
      at += at < 0 ? rank + 1 : 0;
      for (long d = 0; d <= rank; ++d)
        result.size_[d] = result.size_[d - rank - 1] =
            d == at ? 1 : size(d - (d > at));
      return result;
    }
    // With no rank, the first few extents are followed from the end that is
    // named.
    for (long i = 0; i < 4; ++i) {
      long d = at < 0 ? -1 - i : i;
      result.size_[d] =
          d == at ? 1 : size(at < 0 ? d + (d < at) : d - (d > at));
    }
    return result;
  }
  Tensor swapaxes(long a, long b) const { return transpose(a, b); }
  Tensor swapdims(long a, long b) const { return transpose(a, b); }

#define __LAUNCHLINT_NEW(name)                                                 \
  Tensor new_##name(launchlint::any shape) const {                             \
    return of_same_type(with_shape(shape));                                    \
  }                                                                            \
  Tensor new_##name(launchlint::any shape, ...) const {                        \
    return with_shape(shape);                                                  \
  }
  __LAUNCHLINT_NEW(empty)
  __LAUNCHLINT_NEW(zeros)
  __LAUNCHLINT_NEW(ones)
  __LAUNCHLINT_NEW(full)

  Tensor &resize_(launchlint::any shape, ...) {
    return *this = of_same_type(with_shape(shape));
  }
  Tensor &resize_as_(Tensor other, ...) { return *this = view_as(other); }
  Tensor &t_() { return *this = t(); }
  Tensor &transpose_(long a, long b) { return *this = transpose(a, b); }
  Tensor &swapaxes_(long a, long b) { return transpose_(a, b); }
  Tensor &swapdims_(long a, long b) { return transpose_(a, b); }

  static bool is_inferred(long extent) {
    return launchlint::is_constant(extent) && extent == -1;
  }
  static Tensor with_shape(launchlint::any shape) {
    Tensor result = launchlint::unknown();
    result.size_ = shape = launchlint::as_list(shape);
    long rank = result.dim_ = shape.size();
    for (long d = 0; launchlint::is_constant(rank) && d < rank; ++d)
      result.size_[d - rank] = shape[d];
    result.numel_ = launchlint::product(shape);
    return result;
  }
  /// A tensor with the sizes and the type of \p other, and not its data.
  static Tensor blank(Tensor other) {
    other.item_ = launchlint::unknown();
    return other;
  }
  static Tensor of_type(Tensor result, ScalarType type) {
    result.scalar_type_ = type;
    result.element_size_ = elementSize(type);
    return result;
  }
  static Tensor of_unknown_type(Tensor result) {
    result.scalar_type_ = launchlint::unknown();
    result.element_size_ = launchlint::unknown();
    return result;
  }
  Tensor of_same_type(Tensor result) const {
    result.scalar_type_ = scalar_type_;
    result.element_size_ = launchlint::within(element_size_, 1, 16);
    return result;
  }
};
using TensorBase = Tensor;

#define __LAUNCHLINT_FACTORY(name)                                             \
  inline Tensor name(launchlint::any shape, ScalarType type, ...) {            \
    return Tensor::of_type(Tensor::with_shape(shape), type);                   \
  }                                                                            \
  inline Tensor name(launchlint::any shape, ...) {                             \
    return Tensor::with_shape(shape);                                          \
  }                                                                            \
  inline Tensor name##_like(Tensor other) { return Tensor::blank(other); }     \
  inline Tensor name##_like(Tensor other, ScalarType type) {                   \
    return Tensor::of_type(Tensor::blank(other), type);                        \
  }                                                                            \
  inline Tensor name##_like(Tensor other, ...) {                               \
    return Tensor::of_unknown_type(Tensor::blank(other));                      \
  }
__LAUNCHLINT_FACTORY(empty)
__LAUNCHLINT_FACTORY(zeros)
__LAUNCHLINT_FACTORY(ones)
__LAUNCHLINT_FACTORY(full)
__LAUNCHLINT_FACTORY(rand)
__LAUNCHLINT_FACTORY(randn)

namespace native {
inline launchlint::any resize_output(Tensor &output, launchlint::any shape) {
  output.resize_(shape);
  return launchlint::unknown();
}
} // namespace native

inline long ceil_div(long a, long b) { return (a + b - 1) / b; }
inline long round_up(long a, long b) { return ceil_div(a, b) * b; }

namespace cuda {
inline int warp_size() { return 32; }
inline long ATenCeilDiv(long a, long b) { return ceil_div(a, b); }
namespace detail {
constexpr int CUDA_NUM_THREADS = 1024;
inline int GET_BLOCKS(long count, long threads = CUDA_NUM_THREADS) {
  if (count <= 0 || (count - 1) / threads >= __INT_MAX__)
    launchlint::fail();
  return (count - 1) / threads + 1;
}
} // namespace detail
} // namespace cuda

} // namespace at

namespace c10 {
using at::BFloat16;
using at::elementSize;
using at::Float8_e4m3fn;
using at::Float8_e4m3fnuz;
using at::Float8_e5m2;
using at::Float8_e5m2fnuz;
using at::Half;
using at::IntArrayRef;
using at::ScalarType;
using optional = std::optional;
} // namespace c10

namespace torch {
using namespace at;
using Dtype = ScalarType;
constexpr Dtype kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt,
                kInt64 = kLong, kFloat16 = kHalf, kFloat32 = kFloat,
                kFloat64 = kDouble;

namespace headeronly {
using at::BFloat16;
using at::Float8_e4m3fn;
using at::Float8_e4m3fnuz;
using at::Float8_e5m2;
using at::Half;
using at::ScalarType;
inline launchlint::any IntHeaderOnlyArrayRef(launchlint::elements all) {
  return all;
}
} // namespace headeronly

/// The stable interface has functions where ATen has methods.
namespace stable {
using at::empty;
using at::empty_like;
using at::full;
using Tensor = at::Tensor;
inline Tensor contiguous(Tensor self, ...) { return self; }
inline Tensor clone(Tensor self) { return self.clone(); }
inline Tensor to(Tensor self, ScalarType type, ...) { return self.to(type); }
inline Tensor to(Tensor self, ...) { return self.to(); }
inline Tensor flatten(Tensor self) { return self.flatten(); }
inline Tensor transpose(Tensor self, long a, long b) {
  return self.transpose(a, b);
}
inline Tensor unsqueeze(Tensor self, long at) { return self.unsqueeze(at); }
inline Tensor view(Tensor self, launchlint::any shape) {
  return self.reshape(shape);
}
inline Tensor reshape(Tensor self, launchlint::any shape) {
  return self.reshape(shape);
}
inline Tensor new_empty(Tensor self, launchlint::any shape) {
  return self.of_same_type(Tensor::with_shape(shape));
}
inline Tensor new_empty(Tensor, launchlint::any shape, ...) {
  return Tensor::with_shape(shape);
}
inline Tensor new_zeros(Tensor self, launchlint::any shape) {
  return self.of_same_type(Tensor::with_shape(shape));
}
inline Tensor new_zeros(Tensor, launchlint::any shape, ...) {
  return Tensor::with_shape(shape);
}
} // namespace stable
} // namespace torch

// The real dispatch macros pass their type through this.
namespace detail {
inline at::ScalarType scalar_type(at::ScalarType type) { return type; }
} // namespace detail

inline void AT_ERROR(...) { launchlint::fail(); }
inline void C10_THROW_ERROR(...) { launchlint::fail(); }
inline long THCCeilDiv(long a, long b) { return at::ceil_div(a, b); }

#define C10_WARP_SIZE 32

namespace launchlint {

constexpr bool ends_with(const char *text, const char *end) {
  unsigned long length = __builtin_strlen(text), count = __builtin_strlen(end);
  return length >= count && __builtin_strcmp(text + length - count, end) == 0;
}

/// The number of a scalar type, or -1. It goes by the spelling, since `kHalf`
/// may not resolve.
constexpr int scalar_index(const char *spelling) {
  constexpr struct {
    const char *name;
    at::ScalarType type;
  } types[] = {{"Byte", at::kByte},
               {"Char", at::kChar},
               {"Short", at::kShort},
               {"Int", at::kInt},
               {"Long", at::kLong},
               {"ComplexHalf", at::ScalarType::ComplexHalf},
               {"ComplexFloat", at::kComplexFloat},
               {"ComplexDouble", at::kComplexDouble},
               {"Half", at::kHalf},
               {"Float", at::kFloat},
               {"Double", at::kDouble},
               {"Bool", at::kBool},
               {"BFloat16", at::kBFloat16},
               {"e5m2", at::ScalarType::Float8_e5m2},
               {"e4m3fn", at::ScalarType::Float8_e4m3fn},
               {"e5m2fnuz", at::ScalarType::Float8_e5m2fnuz},
               {"e4m3fnuz", at::ScalarType::Float8_e4m3fnuz},
               {"UInt16", at::ScalarType::UInt16},
               {"UInt32", at::ScalarType::UInt32},
               {"UInt64", at::ScalarType::UInt64}};
  for (const auto &each : types)
    if (ends_with(spelling, each.name))
      return int(each.type);
  return -1;
}

template <int Index> struct scalar_number {
  enum { value = Index };
};

using no_type = __launchlint_placeholder;
template <int Index>
using scalar_type = __type_pack_element<
    Index + 1, no_type, unsigned char, signed char, short, int, long, at::Half,
    float, double, no_type, no_type, no_type, bool, no_type, no_type, no_type,
    at::BFloat16, no_type, no_type, no_type, no_type, no_type, no_type, no_type,
    at::Float8_e5m2, at::Float8_e4m3fn, at::Float8_e5m2fnuz,
    at::Float8_e4m3fnuz, unsigned short, unsigned, unsigned long>;

} // namespace launchlint

// `__launchlint_dispatch` runs the lambda that follows the number of its type.
// The real header replaces these macros if it is found.
#define __LAUNCHLINT_CASE(alias, spelling, ...)                                \
  ,                                                                            \
      ::__launchlint_models::launchlint::scalar_number<                        \
          ::__launchlint_models::launchlint::scalar_index(spelling)>::value,   \
      [&] {                                                                    \
        using alias = ::__launchlint_models::launchlint::scalar_type<          \
            ::__launchlint_models::launchlint::scalar_index(spelling)>;        \
        (__VA_ARGS__)();                                                       \
      }
#define AT_DISPATCH_SWITCH(type, name, ...)                                    \
  __launchlint_dispatch((type)__VA_ARGS__)
#define AT_DISPATCH_CASE(type, ...)                                            \
  __LAUNCHLINT_CASE(scalar_t, #type, __VA_ARGS__)
#define AT_PRIVATE_CASE_TYPE_USING_HINT(type, alias, ...)                      \
  __LAUNCHLINT_CASE(alias, #type, __VA_ARGS__)
#define THO_DISPATCH_SWITCH AT_DISPATCH_SWITCH
#define THO_DISPATCH_CASE AT_DISPATCH_CASE
#define THO_PRIVATE_CASE_TYPE_USING_HINT AT_PRIVATE_CASE_TYPE_USING_HINT

// The second version lists its types after the body. Commas pad the list.
#define __LAUNCHLINT_IF_LISTED(body, ...)                                      \
  __VA_OPT__(AT_DISPATCH_CASE(__VA_ARGS__, body))
#define __LAUNCHLINT_FOUR(body, a, b, c, d)                                    \
  __LAUNCHLINT_IF_LISTED(body, a)                                              \
  __LAUNCHLINT_IF_LISTED(body, b)                                              \
  __LAUNCHLINT_IF_LISTED(body, c) __LAUNCHLINT_IF_LISTED(body, d)
#define __LAUNCHLINT_EACH(body, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o,   \
                          p, q, r, s, t, u, v, w, x, ...)                      \
  __LAUNCHLINT_FOUR(body, a, b, c, d)                                          \
  __LAUNCHLINT_FOUR(body, e, f, g, h)                                          \
  __LAUNCHLINT_FOUR(body, i, j, k, l)                                          \
  __LAUNCHLINT_FOUR(body, m, n, o, p)                                          \
  __LAUNCHLINT_FOUR(body, q, r, s, t) __LAUNCHLINT_FOUR(body, u, v, w, x)
#define __LAUNCHLINT_LISTED(...) __LAUNCHLINT_EACH(__VA_ARGS__)
#define AT_DISPATCH_V2(type, name, body, ...)                                  \
  __launchlint_dispatch((type)__LAUNCHLINT_LISTED(                             \
      (body), __VA_ARGS__, , , , , , , , , , , , , , , , , , , , , , , , ))
#define THO_DISPATCH_V2 AT_DISPATCH_V2
#define AT_WRAP(...) __VA_ARGS__
#define AT_EXPAND(...) __VA_ARGS__
#define AT_FLOATING_TYPES at::kFloat, at::kDouble
#define AT_INTEGRAL_TYPES at::kByte, at::kChar, at::kShort, at::kInt, at::kLong
#define AT_COMPLEX_TYPES at::kComplexFloat, at::kComplexDouble
#define AT_BAREBONES_UNSIGNED_TYPES                                            \
  at::ScalarType::UInt16, at::ScalarType::UInt32, at::ScalarType::UInt64
#define AT_FLOAT8_TYPES                                                        \
  at::ScalarType::Float8_e5m2, at::ScalarType::Float8_e4m3fn
#define AT_INTEGRAL_TYPES_V2 AT_INTEGRAL_TYPES, AT_BAREBONES_UNSIGNED_TYPES
#define AT_ALL_TYPES AT_INTEGRAL_TYPES, AT_FLOATING_TYPES
#define AT_ALL_TYPES_AND_COMPLEX AT_ALL_TYPES, AT_COMPLEX_TYPES

#define AT_DISPATCH_CASE_FLOATING_TYPES(...)                                   \
  AT_DISPATCH_CASE(Float, __VA_ARGS__) AT_DISPATCH_CASE(Double, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                   \
  AT_DISPATCH_CASE(Byte, __VA_ARGS__)                                          \
  AT_DISPATCH_CASE(Char, __VA_ARGS__)                                          \
  AT_DISPATCH_CASE(Short, __VA_ARGS__)                                         \
  AT_DISPATCH_CASE(Int, __VA_ARGS__) AT_DISPATCH_CASE(Long, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...)                                        \
  AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)                                 \
  AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__)

#define __LAUNCHLINT_DISPATCH0(set, type, name, ...)                           \
  __launchlint_dispatch((type)AT_DISPATCH_CASE_##set(__VA_ARGS__))
#define __LAUNCHLINT_DISPATCH1(set, a, type, name, ...)                        \
  __launchlint_dispatch((type)AT_DISPATCH_CASE_##set(__VA_ARGS__)              \
                            AT_DISPATCH_CASE(a, __VA_ARGS__))
#define __LAUNCHLINT_DISPATCH2(set, a, b, type, name, ...)                     \
  __launchlint_dispatch((type)AT_DISPATCH_CASE_##set(__VA_ARGS__)              \
                            AT_DISPATCH_CASE(a, __VA_ARGS__)                   \
                                AT_DISPATCH_CASE(b, __VA_ARGS__))
#define __LAUNCHLINT_DISPATCH3(set, a, b, c, type, name, ...)                  \
  __launchlint_dispatch((type)AT_DISPATCH_CASE_##set(__VA_ARGS__)              \
                            AT_DISPATCH_CASE(a, __VA_ARGS__)                   \
                                AT_DISPATCH_CASE(b, __VA_ARGS__)               \
                                    AT_DISPATCH_CASE(c, __VA_ARGS__))

#define AT_DISPATCH_FLOATING_TYPES(...)                                        \
  __LAUNCHLINT_DISPATCH0(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND(...)                                    \
  __LAUNCHLINT_DISPATCH1(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND2(...)                                   \
  __LAUNCHLINT_DISPATCH2(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND3(...)                                   \
  __LAUNCHLINT_DISPATCH3(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES(...)                                        \
  __LAUNCHLINT_DISPATCH0(INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES_AND(...)                                    \
  __LAUNCHLINT_DISPATCH1(INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES(...)                                             \
  __LAUNCHLINT_DISPATCH0(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND(...)                                         \
  __LAUNCHLINT_DISPATCH1(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND2(...)                                        \
  __LAUNCHLINT_DISPATCH2(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND3(...)                                        \
  __LAUNCHLINT_DISPATCH3(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...)                               \
  AT_DISPATCH_FLOATING_TYPES_AND(Half, __VA_ARGS__)
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(type, name, ...)                    \
  __launchlint_dispatch((type)AT_DISPATCH_CASE(Half, __VA_ARGS__)              \
                            AT_DISPATCH_CASE(BFloat16, __VA_ARGS__))
#define AT_DISPATCH_INDEX_TYPES(type, name, ...)                               \
  __launchlint_dispatch((type)__LAUNCHLINT_CASE(index_t, "Int", __VA_ARGS__)   \
                            __LAUNCHLINT_CASE(index_t, "Long", __VA_ARGS__))
