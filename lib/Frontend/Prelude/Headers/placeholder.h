//===- placeholder.h - The base of unresolved types -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_PLACEHOLDER_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_PLACEHOLDER_H

// Accepts whatever is done to it, so that the code around it stays valid, and
// defines nothing, so that no value can be read from it.
struct __launchlint_placeholder {
  typedef __launchlint_placeholder __any;
  // R, unless T is a placeholder too, which would make overloads ambiguous.
  template <class T, class R, bool = __is_base_of(__any, T)> struct __other {};
  template <class T, class R> struct __other<T, R, false> {
    typedef R __result;
  };

  template <class... A> constexpr __launchlint_placeholder(const A &...);
  // `x * 2` tries this for hundreds of built-in operators, and an array of no
  // elements is the cheapest way to refuse a placeholder.
  template <class T, class = char[!__is_base_of(__any, T)]> operator T() const;
  template <class... A> __any &operator()(const A &...) const;
  template <class T> __any &operator[](const T &) const;
  __any *operator->() const;
  __any &operator*() const;
  __any &operator-() const;
  __any &operator~() const;
  __any &operator++();
  __any &operator--();
  __any &operator++(int);
  __any &operator--(int);
  bool operator!() const;
  __any *begin() const;
  __any *end() const;

#define __LAUNCHLINT_BINARY(R, op)                                             \
  template <class T> R operator op(const T &) const;                           \
  template <class T>                                                           \
  friend typename __other<T, R>::__result operator op(const T &,               \
                                                      const __any &);
#define __LAUNCHLINT_ARITHMETIC(op)                                            \
  __LAUNCHLINT_BINARY(__any, op)                                               \
  template <class T> __any &operator op## = (const T &);                       \
  template <class T>                                                           \
  friend typename __other<T, T &>::__result operator op## =                    \
      (T &, const __any &);
  __LAUNCHLINT_ARITHMETIC(+)
  __LAUNCHLINT_ARITHMETIC(-)
  __LAUNCHLINT_ARITHMETIC(*)
  __LAUNCHLINT_ARITHMETIC(/)
  __LAUNCHLINT_ARITHMETIC(%)
  __LAUNCHLINT_ARITHMETIC(&)
  __LAUNCHLINT_ARITHMETIC(|)
  __LAUNCHLINT_ARITHMETIC(^)
  __LAUNCHLINT_ARITHMETIC(<<)
  __LAUNCHLINT_ARITHMETIC(>>)
  __LAUNCHLINT_BINARY(bool, ==)
  __LAUNCHLINT_BINARY(bool, !=)
  __LAUNCHLINT_BINARY(bool, <)
  __LAUNCHLINT_BINARY(bool, >)
  __LAUNCHLINT_BINARY(bool, <=)
  __LAUNCHLINT_BINARY(bool, >=)
};

// What `int32` and its like are taken to be when their header is missing.
#define __LAUNCHLINT_SUPPOSED(bits)                                            \
  typedef int##bits##_t __launchlint_supposed_int##bits##_t;                   \
  typedef uint##bits##_t __launchlint_supposed_uint##bits##_t;
__LAUNCHLINT_SUPPOSED(8)
__LAUNCHLINT_SUPPOSED(16)
__LAUNCHLINT_SUPPOSED(32)
__LAUNCHLINT_SUPPOSED(64)

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_PLACEHOLDER_H
