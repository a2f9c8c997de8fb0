//===- Conventions.h - What names are taken to mean -------------*- C++ -*-===//

#ifndef LAUNCHLINT_POLICY_CONVENTIONS_H
#define LAUNCHLINT_POLICY_CONVENTIONS_H

#include "llvm/Support/GlobPattern.h"
#include <string>
#include <vector>

namespace launchlint {

#define CONVENTION(Function, Test) bool Function(llvm::StringRef Name);
#include "launchlint/Policy/Conventions.def"

/// The conventions that a user's settings add names to.
class Conventions {
public:
  /// Each is a list of globs. One that is not valid matches nothing.
  Conventions(llvm::ArrayRef<std::string> SizeGetters,
              llvm::ArrayRef<std::string> Checks);

  /// See namesSizeGetter. The name may begin with "get".
  bool isSizeGetter(llvm::StringRef Name) const;
  /// The same of a getter in sight, which returns a field.
  bool isSizeField(llvm::StringRef Getter) const {
    return isSizeGetter(Getter) || namesDimension(Getter);
  }
  /// See namesCheck.
  bool isCheck(llvm::StringRef Name) const;

private:
  std::vector<llvm::GlobPattern> SizeGetters, Checks;
};

} // namespace launchlint

#endif // LAUNCHLINT_POLICY_CONVENTIONS_H
