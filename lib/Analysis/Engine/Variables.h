//===- Variables.h - Locals and captures ------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_VARIABLES_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_VARIABLES_H

#include "Destructors.h"
#include "Globals.h"

namespace launchlint {

struct VariablesNeeds {
  GlobalVariables &Globals;
  Destructors &Dtors;
};

/// Binds the names of local variables and captures to places.
class Variables : Component<Evaluator, VariablesNeeds> {
public:
  using Component::Component;

  void declare(const clang::VarDecl *V);
  Value lookUp(const clang::ValueDecl *D);
  /// The local variable called \p Name, for a reference that did not resolve.
  Value lookUp(llvm::StringRef Name, clang::SourceLocation Use);

  Value evaluateLambda(const clang::LambdaExpr *Lambda);
  /// A copy of \p V. Each mutable lambda within it gets captures of its own.
  Value copyOf(Value V);
  /// Invalidates the locals that are 0, as those are that wait to be set.
  void invalidateUnset(Reason Why);
  void invalidateLocals(Reason Why);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_VARIABLES_H
