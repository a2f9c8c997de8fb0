//===- CallResolver.h - Decides how each call is evaluated ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLRESOLVER_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLRESOLVER_H

#include "Engine/Initializer.h"
#include "Engine/Variables.h"
#include "Export/ExternalCalls.h"
#include "Inliner.h"
#include "ModelCalls.h"
#include "Models/ModelContext.h"
#include "OpaqueCalls.h"

namespace launchlint {

struct CallResolverNeeds {
  ExternalCalls &Outside;
  OpaqueCalls &Opaque;
  Variables &Vars;
  Inliner &Inlining;
  ModelContext &Models;
  ModelCalls &ModelHeaders;
  Initializer &Inits;
};

/// Finds the callee of a call, and tries in turn a model, its body, a
/// convention about its name, and an opaque call.
class CallResolver : Component<Evaluator, CallResolverNeeds> {
public:
  using Component::Component;

  Operand evaluateCall(const clang::Expr *Ex, const CallSyntax &Syntax);
  Operand call(Invocation &Call);
  /// Calls a function pointer or a closure.
  Operand call(Value Callee, Invocation &Call);

private:
  void evaluateArguments(Invocation &Call,
                         llvm::ArrayRef<const clang::Expr *> Arguments);
  void noteUnresolved(Invocation &Call, const clang::Expr *Callee);

  void devirtualize(Invocation &Call);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_CALLRESOLVER_H
