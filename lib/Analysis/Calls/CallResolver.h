//===- CallResolver.h - Decides how each call is evaluated ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLRESOLVER_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLRESOLVER_H

#include "AST/Syntax.h"
#include "Engine/Component.h"
#include "Invocation.h"

namespace launchlint {

/// Finds the callee of a call, and tries in turn a model, its body, a
/// convention about its name, and an opaque call.
class CallResolver : Component {
public:
  using Component::Component;

  Operand evaluateCall(const clang::Expr *Ex, const CallSyntax &Syntax);
  Operand call(Invocation &Call);
  /// Calls a function pointer or a closure.
  Operand call(Value Callee, Invocation &Call);

  /// The constants whose names were given to the missing macros that are
  /// running their blocks.
  llvm::SmallVector<const clang::ValueDecl *> GivenToMacro;

private:
  void evaluateArguments(Invocation &Call,
                         llvm::ArrayRef<const clang::Expr *> Arguments);
  void noteUnresolved(Invocation &Call, const clang::Expr *Callee);

  void devirtualize(Invocation &Call);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLRESOLVER_H
