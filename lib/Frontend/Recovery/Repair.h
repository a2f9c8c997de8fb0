//===- Repair.h - Syntax that needs a missing header ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_RECOVERY_REPAIR_H
#define LAUNCHLINT_LIB_FRONTEND_RECOVERY_REPAIR_H

#include "Lex/DeclaredNames.h"
#include "Lex/Tokens.h"
#include "llvm/ADT/DenseSet.h"

namespace launchlint {

class ModelNames;

/// The uses of missing macros that were taken out of the code.
struct RemovedMacros {
  /// Of those with arguments, any of which may have been a kernel's attribute.
  std::vector<clang::SourceLocation> Places;
  llvm::DenseSet<const clang::IdentifierInfo *> Arguments;
};

/// Tokens that make the braces around the token \p I hold something unknown
/// there: a statement, an enumerator, a field or an element. None at file
/// scope.
std::vector<clang::Token> unknownContent(const Tokens &Code, size_t I,
                                         clang::Preprocessor &PP);

/// Puts that in place of each missing header that was included at \p Places.
void standInForIncludes(Tokens &Code,
                        llvm::ArrayRef<clang::SourceLocation> Places,
                        clang::Preprocessor &PP);

/// Declares `int32` and its like, where the code uses them as types and does
/// not declare them.
void declareSizedIntegers(Tokens &Code, clang::Preprocessor &PP);

/// Rewrites what can only be the use of a macro that was never defined: one
/// that decorates a declaration, heads a loop or a function, takes statements,
/// or ends one.
RemovedMacros repairMacros(Tokens &Code, const DeclaredNames &Names,
                           clang::Preprocessor &PP);

/// Turns each name from a library that is missing into one plain identifier,
/// for which a placeholder can stand: `thrust::device_vector<float>` becomes
/// the identifier "thrust::device_vector", at the place of its last part. One
/// that \p Models has a stand-in for names that instead.
void flattenUnknownNames(Tokens &Code, const DeclaredNames &Names,
                         const ModelNames &Models, clang::Preprocessor &PP);

/// These hold in code that compiles, and would fail for a placeholder.
void removeStaticAssertions(Tokens &Code);

/// Makes a plain function of each definition `Class::member` whose class is
/// missing. Its name must have been flattened.
void freeOrphanedMembers(Tokens &Code, clang::Preprocessor &PP);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_RECOVERY_REPAIR_H
