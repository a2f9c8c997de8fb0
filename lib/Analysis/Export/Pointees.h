//===- Pointees.h - What an argument leads to -------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_EXPORT_POINTEES_H
#define LAUNCHLINT_LIB_ANALYSIS_EXPORT_POINTEES_H

#include "Domain/Memory.h"

namespace launchlint {

/// How a summary names the part \p K. Missing if other files cannot name it.
std::optional<std::string> stepOf(Key K);

/// A pointer that is an argument, or that an argument holds or leads to.
struct Pointee {
  unsigned Argument;
  std::vector<std::string> Steps; ///< From the argument to the pointer.
  Value Pointer;

  /// Whether it points to the start of an array, and not to one object.
  bool isArray() const { return pointsToElement(Pointer); }
  Value read(Memory &Mem, ValueFactory &Values, const State &In) const;
};

/// The pointers of \p Arguments to what a call has changed since \p Before, if
/// no other leads to the same memory and the way to them has not changed.
std::vector<Pointee> findWritten(llvm::ArrayRef<Value> Arguments, Memory &Mem,
                                 ValueFactory &Values, const State &Before);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_EXPORT_POINTEES_H
