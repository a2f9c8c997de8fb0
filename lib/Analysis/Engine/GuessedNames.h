//===- GuessedNames.h - Names that a missing header may rebind --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H

#include "Calls/Invocation.h"

namespace launchlint {

class Engine;

/// Why \p Ref may mean another constant than Clang found without the missing
/// headers, or "".
llvm::StringRef whyNameIsGuessed(Engine &E, const clang::DeclRefExpr *Ref);

/// Why a value that an open conditional chose is not known.
llvm::StringRef whyDefaultIsGuessed(Engine &E);

/// If \p Ex is a `sizeof`, the alias, class or field in its type that an open
/// conditional chose. Otherwise null.
const clang::NamedDecl *guessedPartOfSize(Engine &E, const clang::Expr *Ex);

/// What such a `sizeof` may be.
Value guessedSize(Engine &E, const clang::Expr *Ex);

/// Whether an open conditional chose what a call that is under way wrote for
/// the template's \p Parameter.
bool isArgumentGuessed(Engine &E,
                       const clang::SubstNonTypeTemplateParmExpr *Parameter);

/// Whether the number that \p Call gives comes from one of several overloads,
/// chosen for a placeholder where the real type may choose another.
bool isOverloadGuessed(Engine &E, const Invocation &Call);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_GUESSEDNAMES_H
