//===- GuessedNames.h - Names that a missing header may rebind --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H

#include "WalkState.h"

namespace launchlint {

/// Why \p Ref may mean another constant than Clang found without the missing
/// headers, if it may.
Reason whyNameIsGuessed(WalkState &E, const clang::DeclRefExpr *Ref);

/// Stands for the constant \p Name, which the real build may set otherwise.
/// With no \p Why, an open conditional chose \p Default, which may be null.
Value guessedConstant(WalkState &E, const llvm::Twine &Name,
                      const clang::Expr *Default, Reason Why = {});

/// If \p Ex is a `sizeof`, the alias, class or field in its type that an open
/// conditional chose. Otherwise null.
const clang::NamedDecl *guessedPartOfSize(WalkState &E, const clang::Expr *Ex);

/// What such a `sizeof` may be.
Value guessedSize(WalkState &E, const clang::Expr *Ex);

/// Whether an open conditional chose what a call that is under way wrote for
/// the template's \p Parameter.
bool isArgumentGuessed(WalkState &E,
                       const clang::SubstNonTypeTemplateParmExpr *Parameter);

/// Why the number that \p Call gives may come from another overload than Clang
/// chose without the missing headers, if it may.
Reason whyOverloadIsGuessed(WalkState &E, const Invocation &Call);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H
