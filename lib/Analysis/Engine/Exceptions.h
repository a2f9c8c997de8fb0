//===- Exceptions.h - throw, try and catch ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXCEPTIONS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXCEPTIONS_H

#include "Export/ExternalCalls.h"
#include "clang/AST/StmtCXX.h"

namespace launchlint {

struct ExceptionsNeeds {
  ExternalCalls &Outside;
};

/// Within a `try`, a throw is a jump to its handlers. Elsewhere it ends the
/// run.
class Exceptions : Component<Evaluator, ExceptionsNeeds> {
public:
  using Component::Component;

  /// \p Thrown is null if the type of the exception is not known.
  void throwUnless(const Term *Test, clang::QualType Thrown = {});
  void executeThrow(const clang::CXXThrowExpr *Ex);
  /// \p First is run within the `try`, before its block, as a constructor's
  /// initialisers are.
  void executeTry(const clang::CXXTryStmt *S,
                  llvm::function_ref<void()> First = {});

private:
  const Term *mayCatch(const clang::CXXCatchStmt *Handler, const Jump &Thrown);
  void throwUnseen(const State &Before, size_t FirstJump, size_t FirstEnded,
                   bool IsUnseen, const Term *Returned);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXCEPTIONS_H
