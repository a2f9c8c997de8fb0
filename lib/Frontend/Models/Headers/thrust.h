//===- thrust.h - Thrust's vectors -----------------------------*- C++ -*-===//

namespace thrust {

struct device_vector {
  unsigned long size_;

  device_vector() : size_(0) {}
  device_vector(launchlint::elements all) : size_(all.size()) {}
  device_vector(unsigned long count, ...) : size_(count) {}

  unsigned long size() const { return size_; }
  bool empty() const { return size_ == 0; }
  void resize(unsigned long count, ...) { size_ = count; }
  void assign(unsigned long count, launchlint::any) { size_ = count; }
  void push_back(launchlint::any) { ++size_; }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }
  void reserve(launchlint::any) const {}
  void shrink_to_fit() const {}
};
using host_vector = device_vector;
using universal_vector = device_vector;

} // namespace thrust
