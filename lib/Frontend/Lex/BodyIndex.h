//===- BodyIndex.h - Which function bodies matter ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_BODYINDEX_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_BODYINDEX_H

#include "Directives.h"
#include "Tokens.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace launchlint {

/// Knows, before parsing, which bodies launch and which lead to static shared
/// memory. Calls are matched by name alone, which errs towards "may".
class BodyIndex {
public:
  BodyIndex(const Tokens &Code, const Directives &Preprocessed);

  /// The body of \p F, or of the template it was instantiated from.
  const Tokens::Body *bodyOf(const clang::FunctionDecl *F) const;

  bool launches(const Tokens::Body &B) const { return Launching[index(B)]; }
  /// Whether device code launches, so that any of it may compute a size.
  bool deviceLaunches() const { return DeviceLaunches; }

  bool mayShare(const Tokens::Body &B) const {
    return OperatorShares || Sharing[index(B)];
  }

  /// Whether \p Name is `__shared__`, such a variable, or a function that may
  /// use one.
  bool isSharedName(const clang::IdentifierInfo *Name) const {
    return SharedNames.contains(Name);
  }

  /// Whether the device pass might see shared memory in \p B that we do not.
  bool hidesShared(const Tokens::Body &B) const;

private:
  size_t index(const Tokens::Body &B) const {
    return &B - Code.bodies().data();
  }
  Directives::Names hiddenNames(const Tokens::Body &B) const;
  void findShared();
  void spreadShared();

  const Tokens &Code;
  const Directives &Preprocessed;
  /// The bodies that mention each name.
  llvm::DenseMap<const clang::IdentifierInfo *, llvm::SmallVector<unsigned, 2>>
      Users;
  llvm::BitVector Launching;
  llvm::BitVector Sharing;
  llvm::DenseSet<const clang::IdentifierInfo *> SharedNames;
  bool DeviceLaunches = false;
  bool OperatorShares = false; ///< The calls of operators show no name.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_BODYINDEX_H
