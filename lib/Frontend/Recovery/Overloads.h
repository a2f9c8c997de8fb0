//===- Overloads.h - Calls with an argument of no type ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_RECOVERY_OVERLOADS_H
#define LAUNCHLINT_LIB_FRONTEND_RECOVERY_OVERLOADS_H

#include "llvm/ADT/ArrayRef.h"

namespace clang {
class Decl;
class Sema;
} // namespace clang

namespace launchlint {

class Instantiations;

/// Clang neither chooses an overload nor instantiates a template for a call
/// with an argument that did not resolve. This does both, in \p TopLevel and in
/// what that instantiates, wherever the other arguments settle the choice.
void resolveOverloads(llvm::ArrayRef<const clang::Decl *> TopLevel,
                      Instantiations &Templates, clang::Sema &S);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_RECOVERY_OVERLOADS_H
