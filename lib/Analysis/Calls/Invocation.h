//===- Invocation.h - A call with its arguments evaluated -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_INVOCATION_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_INVOCATION_H

#include "Domain/Memory.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace launchlint {

struct Invocation {
  const clang::Expr *Site = nullptr; ///< Null for an entry point.
  llvm::StringRef Name;
  clang::SourceLocation NameLoc;
  const clang::FunctionDecl *Callee = nullptr; ///< Null if it did not resolve.
  /// The method that a virtual call names, when its overrider is not known.
  const clang::FunctionDecl *Declared = nullptr;
  const Scope *Captures = nullptr;
  bool IsDiscarded = false; ///< Nothing uses its result.
  /// Where its result is built, if that may keep its own address.
  Value ResultPlace;
  Value This;                 ///< A pointer, for a member call.
  clang::QualType ObjectType; ///< What that points to, as written. May be null.
  /// Its number among the calls into other files, if it is one.
  std::optional<unsigned> External;
  llvm::SmallVector<Operand, 4> Arguments;
  llvm::SmallVector<const clang::Expr *, 4> Written; ///< One an argument.

  void addArgument(Operand Argument, const clang::Expr *Text = nullptr) {
    Arguments.push_back(Argument);
    Written.push_back(Text);
  }
  llvm::SmallVector<Value, 4> argumentValues(Memory &Mem) const {
    return llvm::map_to_vector<4>(Arguments,
                                  [&](Operand O) { return Mem.valueOf(O); });
  }
  /// Where it is reported. It must have a Site.
  clang::SourceLocation location() const {
    return NameLoc.isValid() ? NameLoc : Site->getExprLoc();
  }
  /// The declaration that says most about the callee. May be null.
  const clang::FunctionDecl *declaration() const {
    return Callee ? Callee : Declared;
  }
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_INVOCATION_H
