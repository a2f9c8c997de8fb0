//===- standard.h - Parts of the standard library --------------*- C++ -*-===//

namespace std {

struct multiplies;
struct plus;
struct nullopt_t;

// These stand in only where the iterators are known.
inline long accumulate(const long *first, const long *last, long sum) {
  for (; first != last; ++first)
    sum += *first;
  return sum;
}
inline long accumulate(const long *first, const long *last, long sum,
                       const plus &) {
  return accumulate(first, last, sum);
}
inline long accumulate(const long *first, const long *last, long product,
                       const multiplies &) {
  for (; first != last; ++first)
    product *= *first;
  return product;
}
inline void fill(long *first, long *last, long value) {
  for (; first != last; ++first)
    *first = value;
}
inline void iota(long *first, long *last, long value) {
  for (; first != last; ++first)
    *first = value++;
}

inline long exchange(long &variable, long value) {
  long old = variable;
  variable = value;
  return old;
}

struct optional {
  bool has_value_;
  launchlint::any value_;

  optional() { reset(); }
  optional(const nullopt_t &) { reset(); }
  optional(long value) { *this = value; }
  optional &operator=(const nullopt_t &) {
    reset();
    return *this;
  }
  optional &operator=(long value) {
    has_value_ = true;
    value_ = value;
    return *this;
  }
  void reset() { has_value_ = false; }

  bool has_value() const { return has_value_; }
  explicit operator bool() const { return has_value_; }
  launchlint::any &operator*() { return value_; }
  launchlint::any *operator->() { return &value_; }
  launchlint::any &value() {
    if (!has_value_)
      launchlint::fail();
    return value_;
  }
  long value_or(long other) const { return has_value_ ? long(value_) : other; }
};

} // namespace std
