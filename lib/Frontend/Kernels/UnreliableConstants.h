//===- UnreliableConstants.h - What the host pass may get wrong -*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_KERNELS_UNRELIABLECONSTANTS_H
#define LAUNCHLINT_LIB_FRONTEND_KERNELS_UNRELIABLECONSTANTS_H

#include "Lex/Directives.h"

namespace clang {
class Decl;
class QualType;
class Stmt;
} // namespace clang

namespace launchlint {

/// Tells whether the device pass, or a header that is missing, could give a
/// constant another value or a type another size.
class UnreliableConstants {
public:
  explicit UnreliableConstants(const Directives &Preprocessed)
      : Preprocessed(Preprocessed) {}

  bool isUnreliable(const clang::Stmt *E);
  bool isUnreliable(const clang::Decl *D);
  bool isUnreliable(clang::QualType T);

private:
  const Directives &Preprocessed;
  llvm::DenseMap<const clang::Decl *, bool> Known;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_KERNELS_UNRELIABLECONSTANTS_H
