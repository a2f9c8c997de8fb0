//===- LaunchText.h - The parts of a launch as it is written ----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FIX_LAUNCHTEXT_H
#define LAUNCHLINT_LIB_FIX_LAUNCHTEXT_H

#include "Code.h"

namespace launchlint {

/// A statement `kernel<<<grid, block>>>(arguments);` outside any macro's
/// definition.
struct LaunchText {
  const Code *In;
  TokenRange Statement, Function;
  TokenRange Kernel; ///< With its qualifiers and its template arguments.
  size_t Name, Chevrons;
  llvm::SmallVector<TokenRange> Configuration;
  size_t Arguments; ///< Their opening bracket.

  /// \p Chevrons is the `<<<`.
  static std::optional<LaunchText> read(const Code &C, size_t Chevrons);

  /// How a grid or a block is written.
  struct Shape {
    /// The arguments of its `dim3`. Empty if they do not tell its value.
    llvm::SmallVector<TokenRange> Axes;
    size_t Variable =
        Code::None; ///< The name in its declaration, if it has one.
  };
  /// None unless argument \p Index of the configuration is `dim3(...)`, or a
  /// variable that the function declares as one.
  std::optional<Shape> shapeOf(size_t Index) const;
  /// Whether that argument is a variable or a parameter of type `dim3`.
  bool isNamedShape(size_t Index) const;
  /// Whether that argument is seen to be one number.
  bool isNumber(size_t Index) const;
  /// Whether the variable \p Name has the value here that it has at \p Earlier.
  bool keepsValue(llvm::StringRef Name, size_t Earlier) const;

private:
  /// The name in the declaration of the local variable \p Name, or None.
  size_t declarationOf(llvm::StringRef Name) const;
};

constexpr const char *AxisNames[] = {"x", "y", "z"};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FIX_LAUNCHTEXT_H
