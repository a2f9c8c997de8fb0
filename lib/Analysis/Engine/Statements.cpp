//===- Statements.cpp - Blocks, branches and jumps ------------------------===//

#include "Statements.h"
#include "DroppedCode.h"
#include "Engine.h"
#include "Exceptions.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

Operand StmtExecutor::executeExpression(const Expr *Ex) {
  Discarded = Ex->IgnoreParenCasts();
  size_t First = Mem.temporaryCount();
  Operand Result = E.Exprs.evaluate(Ex);
  Mem.releaseTemporaries(First);
  return Result;
}

Operand StmtExecutor::executeCompound(const CompoundStmt *S) {
  unsigned FirstLocal = E.Stack.Top->Locals.size(),
           FirstJump = E.Flow.Jumps.size();
  Operand Last = {Values.zero()};
  for (const Stmt *Child : S->body()) {
    applyDropped(E, Unit.droppedAt(Child));
    // The last expression is the value of a statement expression.
    if (const auto *Ex = dyn_cast<Expr>(Child))
      Last = executeExpression(Ex);
    else
      execute(Child);
  }
  applyDropped(E, Unit.droppedAtEnd(S));
  E.Vars.endScope(FirstLocal, std::min<size_t>(FirstJump, E.Flow.Jumps.size()));
  return Last;
}

void StmtExecutor::executeIf(const IfStmt *S) {
  execute(S->getInit());
  execute(S->getConditionVariableDeclStmt());
  auto Run = [&](const Stmt *Arm) {
    execute(Arm);
    return Operand();
  };
  Value Test = S->isConsteval()
                   ? Values.integer(S->isNegatedConsteval(), BoolType)
                   : E.Exprs.test(S->getCond());
  // The other arm of an `if constexpr` is not in the instantiation.
  if (S->isConstexpr() && !S->getCond()->isValueDependent())
    if (Value Folded = E.Exprs.evaluateConstant(S->getCond()))
      Test = Folded;
  E.Flow.branch(
      Test, [&] { return Run(S->getThen()); },
      [&] { return Run(S->getElse()); });
}

void StmtExecutor::executeSwitch(const SwitchStmt *S) {
  execute(S->getInit());
  execute(S->getConditionVariableDeclStmt());
  Value Subject = E.Exprs.valueOf(S->getCond());
  State Before = Mem.Now, Unmatched = Mem.Now;
  size_t FirstJump = E.Flow.Jumps.size();
  unsigned EndingsBefore = E.Flow.Endings;

  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Label = S->getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case) {
      Default = Label;
      continue;
    }
    Mem.Now = Before;
    Value First = E.Exprs.valueOf(Case->getLHS());
    const Term *Matches =
        Case->getRHS()
            ? Terms.both(Ops.arithmetic(BO_GE, Subject, First)->Scalar,
                         Ops.arithmetic(BO_LE, Subject,
                                        E.Exprs.valueOf(Case->getRHS()))
                             ->Scalar)
            : Ops.arithmetic(BO_EQ, Subject, First)->Scalar;
    Mem.States.assume(Mem.Now, Matches);
    E.Flow.jump(Jump::Goto, Label);
    Mem.States.assume(Unmatched, Terms.negate(Matches));
  }
  Mem.Now = Unmatched;
  E.Flow.jump(Default ? Jump::Goto : Jump::Break,
              Default ? static_cast<const Stmt *>(Default) : S);

  BreakTargets.push_back(S);
  E.Flow.Deciding.push_back(Subject);
  execute(S->getBody());
  E.Flow.Deciding.pop_back();
  BreakTargets.pop_back();
  E.Flow.land(Jump::Break, S);
  if (E.Flow.Jumps.size() == FirstJump && E.Flow.Endings == EndingsBefore)
    Mem.Now.Path = Before.Path;
}

void StmtExecutor::execute(const Stmt *S) {
  if (!S || !E.Work.GivenUp.empty())
    return;
  // A label can be reached though the code before it is not.
  if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    executeCompound(Block);
    return;
  }
  if (const auto *Case = dyn_cast<SwitchCase>(S)) {
    E.Flow.land(Jump::Goto, Case);
    return execute(Case->getSubStmt());
  }
  if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    E.Flow.land(Jump::Goto, Label);
    if (Mem.Now.Live && Prog.isJumpedBackTo(Label->getDecl())) {
      E.Vars.invalidateLocals("changes in a loop made with goto");
      E.Globals.invalidateGlobals("changes in a loop made with goto",
                                  /*StaticLocalsToo=*/true);
      E.Stack.Top->PassedLabels.insert(Label);
    }
    return execute(Label->getSubStmt());
  }
  if (!E.tick())
    return;

  switch (S->getStmtClass()) {
  case Stmt::DeclStmtClass:
    for (const Decl *D : cast<DeclStmt>(S)->decls())
      if (const auto *V = dyn_cast<VarDecl>(D))
        E.Vars.declare(V);
    return;
  case Stmt::IfStmtClass:
    return executeIf(cast<IfStmt>(S));
  case Stmt::SwitchStmtClass:
    return executeSwitch(cast<SwitchStmt>(S));
  case Stmt::ForStmtClass:
  case Stmt::WhileStmtClass:
  case Stmt::DoStmtClass:
  case Stmt::CXXForRangeStmtClass:
    return executeLoop(S);
  case Stmt::CXXTryStmtClass:
    return executeTry(E, cast<CXXTryStmt>(S));
  case Stmt::AttributedStmtClass:
    return execute(cast<AttributedStmt>(S)->getSubStmt());
  case Stmt::BreakStmtClass:
    return E.Flow.jump(Jump::Break,
                       BreakTargets.empty() ? nullptr : BreakTargets.back());
  case Stmt::ContinueStmtClass:
    return E.Flow.jump(Jump::Continue, ContinueTargets.empty()
                                           ? nullptr
                                           : ContinueTargets.back());
  case Stmt::GotoStmtClass: {
    // The label of a backward jump already stands for every turn.
    const LabelStmt *Label = cast<GotoStmt>(S)->getLabel()->getStmt();
    if (E.Stack.Top->PassedLabels.contains(Label))
      return E.Flow.require(Terms.constant(0));
    return E.Flow.jump(Jump::Goto, Label);
  }
  case Stmt::ReturnStmtClass: {
    const Expr *Result = cast<ReturnStmt>(S)->getRetValue();
    QualType T = E.Stack.Top->Call->Callee->getReturnType();
    Value V = !Result || T->isVoidType() ? (E.Exprs.evaluate(Result), Value())
              : T->isReferenceType()     ? E.Exprs.placeOf(Result)
                                         : Ops.as(E.Exprs.valueOf(Result), T);
    return E.Flow.jump(Jump::Return, E.Stack.Top, V);
  }
  case Stmt::NullStmtClass:
    return;
  case Stmt::GCCAsmStmtClass:
    for (const Expr *Output : cast<AsmStmt>(S)->outputs())
      Mem.invalidate(E.Exprs.placeOf(Output), Symbol::Foreign,
                     "is set by assembly code");
    return;
  default:
    if (const auto *Ex = dyn_cast<Expr>(S))
      executeExpression(Ex);
    else
      E.Work.giveUp(Twine("the code that leads to it has a ") +
                    S->getStmtClassName() + ", which is not supported");
  }
}

} // namespace launchlint
