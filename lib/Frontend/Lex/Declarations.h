//===- Declarations.h - The declarations at namespace scope -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_DECLARATIONS_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_DECLARATIONS_H

#include "Tokens.h"

namespace launchlint {

/// A declaration at namespace scope, as far as its tokens show what it is.
struct Declaration {
  enum Kind {
    /// It may act without being named, or its form was not recognised.
    Other,
    Class,
    Specialization, ///< Of the class template Name.
    Member,         ///< Of the class or namespace Name, defined outside it.
    Alias,
    /// A function that other files cannot call through this definition, or a
    /// constant.
    Passive,
  };

  size_t Begin, End;
  Kind What = Other;
  const clang::IdentifierInfo *Name = nullptr; ///< Null for Other.
};

/// In order. It stops early where the brackets do not match.
std::vector<Declaration> splitDeclarations(const Tokens &Code);

/// The names that \p D may declare as variables that host code can write,
/// static members included.
llvm::SmallVector<const clang::IdentifierInfo *, 2>
variablesOf(const Declaration &D, const Tokens &Code);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_DECLARATIONS_H
