//===- DeclaredNames.h - Which names have a declaration ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_DECLAREDNAMES_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_DECLAREDNAMES_H

#include "Tokens.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class ASTContext;
class Decl;
class DeclContext;
} // namespace clang

namespace launchlint {

/// Tells, before parsing, which names nothing declares. It goes by the tokens
/// around each name and knows no scopes, so it errs towards "declared": that
/// leaves a name to Clang, while the opposite would alter valid code.
class DeclaredNames {
public:
  /// \p Prelude holds the declarations that came before \p Code. Any that it
  /// has from the code itself are ignored.
  DeclaredNames(const Tokens &Code, clang::ASTContext &Prelude);

  using Name = const clang::IdentifierInfo *;

  bool asAnything(Name N) const { return kinds(N); }
  /// As a type or a namespace.
  bool asScope(Name N) const { return kinds(N) & (Type | Namespace); }
  bool asNamespace(Name N) const { return kinds(N) & Namespace; }
  bool asFunction(Name N) const { return kinds(N) & Function; }

  bool inStd(Name N) const;
  bool isKnownToPrelude(Name N) const {
    return kindsInPrelude(N) || kindsIn(Std, N);
  }
  /// The prelude's functions are no evidence of a member with the same name.
  bool asMemberFunction(Name N) const { return InCode.lookup(N) & Function; }

private:
  enum Kind : unsigned { Type = 1, Namespace = 2, Function = 4, Value = 8 };

  unsigned kinds(Name N) const;
  unsigned kindsInPrelude(Name N) const;
  unsigned kindsIn(const clang::DeclContext *Context, Name N) const;
  bool isInPrelude(const clang::Decl *D) const;
  const clang::DeclContext *namespaceIn(const clang::DeclContext *Context,
                                        Name N) const;
  void readName(const Tokens &Code, size_t I);
  void readNamespace(const Tokens &Code, size_t I, bool IsSystem);
  void readUsing(const Tokens &Code, size_t I);
  void readTypedef(const Tokens &Code, size_t I);
  void openPreludeNamespace(Name N);

  clang::SourceLocation Start; ///< Of the code.
  const clang::DeclContext *Std;
  llvm::DenseMap<Name, unsigned> InCode;
  mutable llvm::DenseMap<Name, unsigned> InPrelude;
  /// The prelude's namespaces whose members may be named without qualification.
  llvm::SmallVector<const clang::DeclContext *> Contexts;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_DECLAREDNAMES_H
