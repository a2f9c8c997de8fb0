//===- intrinsics.h - What a model can say beyond C++ ----------*- C++ -*-===//

namespace launchlint {

/// Holds any value unchanged. As a list it has a size and elements.
struct any {
  any() = default;
  template <class T> any(const T &);
  template <class T> operator T() const;
  any &operator[](long);
  long size() const;
};

/// As a parameter, it takes only a list in braces.
using elements = any;

/// A value of which nothing is known. It supports no finding.
any unknown();
/// A new input from \p least to \p most, named as the call that is modelled.
long input(long least, long most);
/// \p field, which is from \p least to \p most if it is an input.
long within(const long &field, long least, long most);
/// What \p object holds at \p index. It is an input if the object is one.
any element(const any &object, long index);
/// What \p field holds of data that a kernel or an unseen call may change. It
/// has the type that the call's template argument names, and is often 0.
any data(const long &field);
/// \p condition holds wherever the input \p number is used.
void constrain(long number, bool condition);

/// Runs in which \p condition is false do not go on.
void assume(bool condition);
void may_throw();
/// Throws.
void fail();

bool is_constant(long value);
/// The call's one template argument, if that is a number, or -1 if it has none.
long template_argument();
template <class... T> any list(const T &...elements);
/// A list of \p value alone if that is a number, or else \p value.
any as_list(any value);
bool same_extents(any a, any b);
/// The product of all the numbers in \p list, which may be one itself.
long product(any list);
/// Ties the `size_`, `dim_` and `numel_` of \p object together.
void relate_extents(const any &object);

/// A number of which host code needs only the size and that it is distinct. It
/// is an alias of a template, since a plain class would give way to a
/// placeholder. Clang prints the alias only once the template is instantiated.
#define __LAUNCHLINT_SMALL_FLOAT(Name, Bits)                                   \
  template <class> struct Name##_of;                                           \
  using Name = Name##_of<Bits>;                                                \
  template <class> struct [[clang::preferred_name(Name)]] Name##_of {          \
    Bits bits;                                                                 \
    Name##_of() = default;                                                     \
    template <class T> __host__ __device__ Name##_of(const T &);               \
    __host__ __device__ operator float() const;                                \
  };                                                                           \
  static_assert(sizeof(Name) == sizeof(Bits), "");

} // namespace launchlint
