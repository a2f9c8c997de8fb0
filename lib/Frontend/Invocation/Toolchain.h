//===- Toolchain.h - The macros of a build's compiler -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_INVOCATION_TOOLCHAIN_H
#define LAUNCHLINT_LIB_FRONTEND_INVOCATION_TOOLCHAIN_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <set>

namespace launchlint {

/// What a command says of its compiler. Macros are given as `-D` and `-U` flags
/// over those of Clang and the prelude.
struct Toolchain {
  /// Takes the compiler from \p Programs, which may begin with launchers.
  void readPrograms(llvm::ArrayRef<std::string> Programs);
  /// Notes \p Argument if it is a source file, or a flag without a value.
  void readWord(llvm::StringRef Argument);
  /// Notes a flag, by nvcc's long name, that takes \p Value.
  void readOption(llvm::StringRef Name, llvm::StringRef Value);

  /// The macros that follow from the flags.
  std::vector<std::string> flagMacros() const;
  /// Those, after the macros that follow from the compiler.
  std::vector<std::string> allMacros() const;

  std::string Nvcc; ///< As it is spelled, or "".
  std::string Host; ///< The name of the host compiler, or "" for the usual one.
  bool IsCuda = false, IsHIP = false;
  /// The virtual architectures, as 800. A 0 stands for those that are not
  /// named.
  std::set<unsigned> Architectures;

private:
  std::set<std::string> Defined;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_INVOCATION_TOOLCHAIN_H
