//===- Models.h - Where the model headers are in the AST -------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_MODELS_H
#define LAUNCHLINT_FRONTEND_MODELS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class ASTContext;
class Decl;
class NamedDecl;
} // namespace clang

namespace launchlint {

/// Whether a model header declares \p D.
bool isInModel(const clang::Decl *D);

/// Calls \p Visit on each declaration at file scope in the model headers.
void forEachModel(const clang::ASTContext &Context,
                  llvm::function_ref<void(const clang::NamedDecl *)> Visit);

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_MODELS_H
