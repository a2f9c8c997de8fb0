// Uses each intrinsic that a model may.
namespace img {
struct Image {
  long lines_, planes_;
  long lines() const { return lines_; }
  long planes() const { return launchlint::within(planes_, 1, 4); }
};

struct Volume {
  launchlint::any size_;
  long dim_, numel_;
  long size(long axis) const {
    launchlint::relate_extents(*this);
    return launchlint::element(size_, axis);
  }
};

inline long cameras() { return launchlint::input(1, 8); }
inline long tuned(...) { return launchlint::unknown(); }
inline void require(bool condition) { launchlint::assume(condition); }
inline void flush() { launchlint::may_throw(); }
inline void raise() { launchlint::fail(); }
inline long unrolled(long n) { return launchlint::is_constant(n) ? n : 1; }
inline long lanes() { return launchlint::template_argument(); }
inline long area(long a, long b) { return launchlint::product(launchlint::list(a, b)); }
} // namespace img
