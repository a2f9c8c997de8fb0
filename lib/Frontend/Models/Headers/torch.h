//===- torch.h - PyTorch's tensors and dispatch macros ---------*- C++ -*-===//

namespace at {

__LAUNCHLINT_SMALL_FLOAT(Half, unsigned short)
__LAUNCHLINT_SMALL_FLOAT(BFloat16, unsigned short)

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

struct Tensor {
  /// By dimension, and again by its distance from the end as a negative number.
  mutable launchlint::any size_;
  long dim_, numel_, element_size_, item_;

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
  long element_size() const { return launchlint::within(element_size_, 1, 16); }
  long itemsize() const { return element_size(); }

  long item() const { return item_; }
  Tensor operator[](long index) const {
    Tensor part = launchlint::unknown();
    part.item_ = launchlint::element(*this, index);
    return part;
  }

  Tensor contiguous(...) const { return *this; }
  Tensor clone(...) const { return *this; }
  Tensor detach() const { return *this; }
  Tensor cpu() const { return *this; }
  Tensor cuda() const { return *this; }
  Tensor view_as(Tensor other) const { return other; }
  Tensor reshape_as(Tensor other) const { return other; }
  Tensor expand_as(Tensor other) const { return other; }

  Tensor view(launchlint::any shape) const { return reshape(shape); }
  Tensor reshape(launchlint::any shape) const {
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
    Tensor result = with_shape(shape);
    if (infers)
      launchlint::assume(numel() % given == 0);
    result.numel_ = numel();
    return result;
  }
  Tensor flatten() const {
    Tensor result = launchlint::unknown();
    result.dim_ = 1;
    result.size_[0] = result.size_[-1] = result.numel_ = numel();
    return result;
  }
  Tensor t() const { return transpose(0, 1); }
  Tensor transpose(long a, long b) const {
    Tensor result = launchlint::unknown();
    result.dim_ = dim();
    result.numel_ = numel();
    if (launchlint::is_constant(a) && launchlint::is_constant(b)) {
      for (long d = 0; d < a && d < b; ++d)
        result.size_[d] = size(d);
      result.size_[a] = size(b);
      result.size_[b] = size(a);
    }
    return result;
  }

  Tensor new_empty(launchlint::any shape, ...) const {
    return with_shape(shape);
  }
  Tensor new_zeros(launchlint::any shape, ...) const {
    return with_shape(shape);
  }
  Tensor new_ones(launchlint::any shape, ...) const {
    return with_shape(shape);
  }
  Tensor new_full(launchlint::any shape, ...) const {
    return with_shape(shape);
  }
  Tensor &resize_(launchlint::any shape, ...) {
    return *this = with_shape(shape);
  }
  Tensor &resize_as_(Tensor other, ...) { return *this = other; }

  static bool is_inferred(long extent) {
    return launchlint::is_constant(extent) && extent == -1;
  }
  static Tensor with_shape(launchlint::any shape) {
    Tensor result = launchlint::unknown();
    long rank = shape.size();
    if (launchlint::is_constant(rank)) {
      result.dim_ = rank;
      for (long d = 0; d < rank; ++d)
        result.size_[d] = result.size_[d - rank] = shape[d];
    } else {
      // It is what `sizes()` gave for another tensor, or not known.
      result.size_ = shape;
    }
    result.numel_ = launchlint::product(shape);
    return result;
  }
};
using TensorBase = Tensor;

#define __LAUNCHLINT_FACTORY(name)                                             \
  inline Tensor name(launchlint::any shape, ...) {                             \
    return Tensor::with_shape(shape);                                          \
  }                                                                            \
  inline Tensor name##_like(Tensor other, ...) {                               \
    other.item_ = launchlint::unknown();                                       \
    other.element_size_ = launchlint::unknown();                               \
    return other;                                                              \
  }
__LAUNCHLINT_FACTORY(empty)
__LAUNCHLINT_FACTORY(zeros)
__LAUNCHLINT_FACTORY(ones)
__LAUNCHLINT_FACTORY(full)
__LAUNCHLINT_FACTORY(rand)
__LAUNCHLINT_FACTORY(randn)

inline long ceil_div(long a, long b) { return (a + b - 1) / b; }
inline long round_up(long a, long b) { return ceil_div(a, b) * b; }

namespace cuda {
inline int warp_size() { return 32; }
inline long ATenCeilDiv(long a, long b) { return ceil_div(a, b); }
} // namespace cuda

} // namespace at

namespace c10 {
using at::BFloat16;
using at::Half;
using optional = std::optional;
} // namespace c10

namespace torch {
using namespace at;
} // namespace torch

inline void AT_ERROR(...) { launchlint::fail(); }
inline void C10_THROW_ERROR(...) { launchlint::fail(); }
inline long THCCeilDiv(long a, long b) { return at::ceil_div(a, b); }

#define C10_WARP_SIZE 32

namespace launchlint {

constexpr bool ends_with(const char *text, const char *end) {
  unsigned long length = __builtin_strlen(text), count = __builtin_strlen(end);
  return length >= count && __builtin_strcmp(text + length - count, end) == 0;
}

/// Numbers the scalar types by their spelling, since `kHalf` may not resolve.
constexpr int scalar_index(const char *spelling) {
  const char *names[] = {"Bool", "Byte",  "Char",   "Short", "Int",
                         "Long", "Float", "Double", "Half",  "BFloat16"};
  for (int i = 0; i < 10; ++i)
    if (ends_with(spelling, names[i]) && !ends_with(spelling, "ComplexFloat") &&
        !ends_with(spelling, "ComplexDouble") &&
        !ends_with(spelling, "ComplexHalf"))
      return i;
  return 10;
}

template <int Index>
using scalar_type =
    __type_pack_element<Index, bool, unsigned char, signed char, short, int,
                        long, float, double, at::Half, at::BFloat16,
                        __launchlint_placeholder>;

} // namespace launchlint

// `__launchlint_dispatch` runs one of the lambdas that it is given. The real
// header replaces these macros if it is found.
#define __LAUNCHLINT_CASE(alias, spelling, ...)                                \
  , [&] {                                                                      \
    using alias = ::__launchlint_models::launchlint::scalar_type<              \
        ::__launchlint_models::launchlint::scalar_index(spelling)>;            \
    (__VA_ARGS__)();                                                           \
  }
#define AT_DISPATCH_SWITCH(type, name, ...) __launchlint_dispatch(0 __VA_ARGS__)
#define AT_DISPATCH_CASE(type, ...)                                            \
  __LAUNCHLINT_CASE(scalar_t, #type, __VA_ARGS__)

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
  __launchlint_dispatch(0 AT_DISPATCH_CASE_##set(__VA_ARGS__))
#define __LAUNCHLINT_DISPATCH1(set, a, type, name, ...)                        \
  __launchlint_dispatch(0 AT_DISPATCH_CASE_##set(__VA_ARGS__)                  \
                            AT_DISPATCH_CASE(a, __VA_ARGS__))
#define __LAUNCHLINT_DISPATCH2(set, a, b, type, name, ...)                     \
  __launchlint_dispatch(0 AT_DISPATCH_CASE_##set(__VA_ARGS__)                  \
                            AT_DISPATCH_CASE(a, __VA_ARGS__)                   \
                                AT_DISPATCH_CASE(b, __VA_ARGS__))
#define __LAUNCHLINT_DISPATCH3(set, a, b, c, type, name, ...)                  \
  __launchlint_dispatch(                                                       \
      0 AT_DISPATCH_CASE_##set(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__)   \
          AT_DISPATCH_CASE(b, __VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__))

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
  __launchlint_dispatch(0 AT_DISPATCH_CASE(Half, __VA_ARGS__)                  \
                            AT_DISPATCH_CASE(BFloat16, __VA_ARGS__))
#define AT_DISPATCH_INDEX_TYPES(type, name, ...)                               \
  __launchlint_dispatch(0 __LAUNCHLINT_CASE(index_t, "Int", __VA_ARGS__)       \
                            __LAUNCHLINT_CASE(index_t, "Long", __VA_ARGS__))
