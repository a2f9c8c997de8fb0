//===- Evaluator.h - The recursion into code --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_EVALUATOR_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_EVALUATOR_H

#include "AST/Syntax.h"
#include "WalkState.h"

namespace launchlint {

/// Evaluates code in the current state, and leaves the state after it. This is
/// how a part of the engine recurses into expressions, statements and calls, so
/// that no two parts need know each other.
///
/// When no run gets to the code, or the evaluation has been given up, nothing
/// happens and a value is zero.
class Evaluator : public WalkState {
public:
  using WalkState::WalkState;

  /// \p Ex may be null, and so may a statement.
  virtual Operand evaluate(const clang::Expr *Ex) = 0;
  virtual void execute(const clang::Stmt *S) = 0;
  /// Runs the initialisers and the body of \p F, whose frame is on top.
  virtual void executeBody(const clang::FunctionDecl *F) = 0;
  /// Builds \p Init at \p Place. \p T is null if the type is not known.
  virtual void initialize(Value Place, clang::QualType T,
                          const clang::Expr *Init) = 0;
  virtual Operand call(Invocation &Call) = 0;
  /// Calls a function pointer or a closure.
  virtual Operand call(Value Callee, Invocation &Call) = 0;

  /// The value of \p Ex, as a number if its type is arithmetic.
  Value valueOf(const clang::Expr *Ex) {
    return Ops.as(Mem.valueOf(evaluate(Ex)), Ex->getType());
  }
  Value placeOf(const clang::Expr *Ex) { return Mem.placeOf(evaluate(Ex)); }
  /// A pointer to the object of `Base.member` or `Base->member`. With no \p
  /// Base
  /// it is `this`.
  Value objectOf(const clang::Expr *Base, bool IsArrow);
  /// The value of \p Ex as a bool.
  Value test(const clang::Expr *Ex);
  /// Evaluates the operands of \p Ex, and assumes the worst of what it does.
  Operand giveUpOn(const clang::Expr *Ex);

  /// Says that \p Arguments are about to be evaluated for so many parameters. A
  /// missing macro among them may stand for several, and move those after it.
  void expectArguments(llvm::ArrayRef<const clang::Expr *> Arguments,
                       unsigned Parameters);
  /// The same for the parameters of \p Callee, which may be null.
  void expectArguments(llvm::ArrayRef<const clang::Expr *> Arguments,
                       const clang::FunctionDecl *Callee);

  // What the code around an expression says of it, before it is evaluated.

  /// The expected arguments that may belong to later parameters.
  llvm::SmallPtrSet<const clang::Expr *, 4> Shifted;
  /// The current statement, if it is an expression whose value is not used.
  const clang::Expr *Discarded = nullptr;
  /// The call whose result is about to be built in place, and that place.
  std::pair<const clang::Expr *, Value> ResultSlot;
  bool InLoopCondition = false;

protected:
  ~Evaluator() = default;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_EVALUATOR_H
