//===- GuessedNames.h - Names that a missing header may rebind --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H

#include "Calls/Invocation.h"

namespace launchlint {

class Engine;

/// Why \p Ref may mean another constant than Clang found without the missing
/// headers, if it may.
Reason whyNameIsGuessed(Engine &E, const clang::DeclRefExpr *Ref);

/// Stands for the constant \p Name, which the real build may set otherwise.
/// With no \p Why, an open conditional chose it.
Value guessedConstant(Engine &E, const llvm::Twine &Name, Reason Why = {});

/// If \p Ex is a `sizeof`, the alias, class or field in its type that an open
/// conditional chose. Otherwise null.
const clang::NamedDecl *guessedPartOfSize(Engine &E, const clang::Expr *Ex);

/// What such a `sizeof` may be.
Value guessedSize(Engine &E, const clang::Expr *Ex);

/// Whether an open conditional chose what a call that is under way wrote for
/// the template's \p Parameter.
bool isArgumentGuessed(Engine &E,
                       const clang::SubstNonTypeTemplateParmExpr *Parameter);

/// Why the number that \p Call gives may come from another overload than Clang
/// chose without the missing headers, if it may.
Reason whyOverloadIsGuessed(Engine &E, const Invocation &Call);

/// The arguments that would move to other parameters, of which there are
/// \p Parameters, if a missing macro before them stood for several.
llvm::ArrayRef<const clang::Expr *>
argumentsThatMayShift(llvm::ArrayRef<const clang::Expr *> Arguments,
                      unsigned Parameters, const clang::ASTContext &Context);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H
