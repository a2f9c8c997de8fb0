//===- Statements.cpp - Blocks, branches and jumps ------------------------===//

#include "Statements.h"
#include "DroppedCode.h"
#include "Engine.h"
#include "Exceptions.h"
#include "OpenBranches.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

Operand StmtExecutor::executeExpression(const Expr *Ex) {
  Discarded = Ex->IgnoreParenCasts();
  size_t First = Mem.temporaryCount();
  const Expr *Core = Ex->IgnoreParenCasts();
  Operand Result = E.Dtors.inFullExpression([&] {
    return Core->isPRValue() && E.Dtors.isNeeded(Core->getType())
               ? Operand{E.Dtors.materialize(Core, SD_FullExpression), true}
               : E.Exprs.evaluate(Ex);
  });
  Mem.releaseTemporaries(First);
  return Result;
}

Operand StmtExecutor::executeCompound(const CompoundStmt *S) {
  unsigned FirstLocal = E.Stack.Top->Locals.size(),
           FirstJump = E.Flow.Jumps.size();
  Operand Last = {Values.zero()};
  OpenBranches Others(E, S);
  for (const Stmt *Child : S->body()) {
    Others.advanceTo(Child);
    applyDropped(E, Unit.droppedAt(Child));
    // The last expression is the value of a statement expression.
    if (const auto *Ex = dyn_cast<Expr>(Child))
      Last = executeExpression(Ex);
    else
      execute(Child);
  }
  Others.advanceTo(nullptr);
  applyDropped(E, Unit.droppedAtEnd(S));
  E.Dtors.endScope(FirstLocal,
                   std::min<size_t>(FirstJump, E.Flow.Jumps.size()));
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
      Test = {Folded.Data, Test.Trail};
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

  E.Stack.Top->BreakTargets.push_back(S);
  E.Flow.Deciding.push_back(Subject);
  execute(S->getBody());
  E.Flow.Deciding.pop_back();
  E.Stack.Top->BreakTargets.pop_back();
  E.Flow.land(Jump::Break, S);
  if (E.Flow.Jumps.size() == FirstJump && E.Flow.Endings == EndingsBefore)
    Mem.Now.Path = Before.Path;
}

static ArrayRef<const Stmt *> targetsOf(const Frame &F, Jump::Kind How) {
  return How == Jump::Break ? F.BreakTargets : F.ContinueTargets;
}

bool StmtExecutor::canLeave(Jump::Kind How) const {
  return !targetsOf(*E.Stack.Top, How).empty();
}

void StmtExecutor::leaveLoop(Jump::Kind How) {
  E.Flow.jump(How,
              canLeave(How) ? targetsOf(*E.Stack.Top, How).back() : nullptr);
}

void StmtExecutor::executeReturn(const ReturnStmt *S) {
  const Expr *Result = S->getRetValue();
  const FunctionDecl *F = E.Stack.Top->Call->Callee;
  if (!F)
    return E.StepBudget.giveUp(Reason::ReturnFromInitializer);
  QualType T = F->getReturnType();
  const VarDecl *InPlace = S->getNRVOCandidate();
  Value V, Slot = E.Stack.Top->Call->ResultPlace;
  if (InPlace && InPlace->isNRVOVariable())
    V = Mem.load(E.Vars.lookUp(InPlace));
  else if (Result && T->isReferenceType())
    V = E.Exprs.placeOf(Result);
  else if (Result && Slot)
    V = (E.Inits.initialize(Slot, T, Result), Mem.load(Slot));
  else if (Result)
    V = Ops.as(E.Exprs.valueOf(Result), T);
  E.Flow.jump(Jump::Return, E.Stack.Top, T->isVoidType() ? Value() : V);
}

void StmtExecutor::execute(const Stmt *S) {
  if (!S || E.StepBudget.GivenUp)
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
      E.Vars.invalidateLocals(Reason::ChangesInGotoLoop);
      E.Globals.invalidate(GlobalVariables::Code::InSight,
                           Reason::ChangesInGotoLoop);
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
    return leaveLoop(Jump::Break);
  case Stmt::ContinueStmtClass:
    return leaveLoop(Jump::Continue);
  case Stmt::GotoStmtClass: {
    // The label of a backward jump already stands for every turn.
    const LabelStmt *Label = cast<GotoStmt>(S)->getLabel()->getStmt();
    if (E.Stack.Top->PassedLabels.contains(Label))
      return E.Flow.require(Terms.constant(0));
    return E.Flow.jump(Jump::Goto, Label);
  }
  case Stmt::ReturnStmtClass:
    return executeReturn(cast<ReturnStmt>(S));
  case Stmt::NullStmtClass:
    return;
  case Stmt::GCCAsmStmtClass:
    for (const Expr *Input : cast<AsmStmt>(S)->inputs())
      Mem.invalidateReachable(E.Exprs.valueOf(Input), Symbol::Foreign,
                              Reason::SetByAssembly);
    for (const Expr *Output : cast<AsmStmt>(S)->outputs())
      Mem.invalidate(E.Exprs.placeOf(Output), Symbol::Foreign,
                     Reason::SetByAssembly);
    return;
  default:
    if (const auto *Ex = dyn_cast<Expr>(S))
      executeExpression(Ex);
    else
      E.StepBudget.giveUp(
          {Reason::UnsupportedStatement, S->getStmtClassName()});
  }
}

} // namespace launchlint
