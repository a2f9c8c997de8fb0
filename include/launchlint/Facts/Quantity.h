//===- Quantity.h - Numbers and where they come from ------------*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_QUANTITY_H
#define LAUNCHLINT_FACTS_QUANTITY_H

#include "launchlint/Support/Location.h"
#include "launchlint/Symbolic/Term.h"

namespace launchlint {

/// A variable that a value went through on its way to a launch.
struct Waypoint {
  Location Where;
  std::string Name;
  /// What it held: one term, or the three of a dim3.
  llvm::SmallVector<const Term *, 3> Held;
  bool IsParameter = false;
  /// The function whose variable it is, if that is still running.
  std::string Function = "";
};

/// A number, and how it came about.
struct Quantity {
  const Term *Value = nullptr;
  std::vector<Waypoint> Trail; ///< Nearest to the launch first.
  /// The families of opaque symbols that may depend on this value, so that a
  /// branch on one of them may be a test of it.
  llvm::SmallVector<unsigned, 2> TestedBy;
  /// It supports no error: it may come from a macro that a missing header would
  /// have set otherwise, or from memory that was since written unseen.
  bool Guessed = false;
};

using Dimensions = std::array<Quantity, 3>;

/// An argument of a launch or a call, as it is written.
struct Argument {
  Span Range; ///< Invalid inside a macro's definition.
  std::string Text;
  std::string Name; ///< Of the variable, if it is no more than that.
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_QUANTITY_H
