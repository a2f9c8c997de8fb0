//===- ModelNames.h - Types and constants of missing libraries -*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_MODELS_MODELNAMES_H
#define LAUNCHLINT_LIB_FRONTEND_MODELS_MODELNAMES_H

#include "Lex/Tokens.h"
#include "llvm/ADT/StringSet.h"

namespace clang {
class ASTContext;
class DeclContext;
} // namespace clang

namespace launchlint {

/// The functions and classes of a model take effect when code is evaluated. Its
/// aliases, templates and constants are needed sooner, and so replace the names
/// of a missing library in the code.
class ModelNames {
public:
  ModelNames(const Tokens &Code, clang::ASTContext &Context);

  /// The namespaces of the models that the code names.
  const llvm::StringSet<> &libraries() const { return Libraries; }
  /// Whether one stands in for \p Name, which is qualified in full and has no
  /// template arguments.
  bool has(llvm::StringRef Name) const;

private:
  clang::ASTContext &Context;
  const clang::DeclContext *Models = nullptr;
  llvm::StringSet<> Libraries;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_MODELS_MODELNAMES_H
