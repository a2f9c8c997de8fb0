//===- Statements.cpp - Blocks, branches and jumps ------------------------===//

#include "Statements.h"
#include "OpenBranches.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

Operand StmtExecutor::executeExpression(const Expr *Ex) {
  const Expr *Core = E.Discarded = Ex->IgnoreParenCasts();
  size_t First = Mem.temporaryCount();
  Operand Result = Dtors.inFullExpression([&] {
    return Core->isPRValue() && Dtors.isNeeded(Core->getType())
               ? Operand{Dtors.materialize(Core, SD_FullExpression), true}
               : E.evaluate(Ex);
  });
  Mem.releaseTemporaries(First);
  return Result;
}

Operand StmtExecutor::executeCompound(const CompoundStmt *S) {
  unsigned FirstLocal = Stack.Top->Locals.size(), FirstJump = Flow.Jumps.size();
  Operand Last = {Values.zero()};
  OpenBranches Others(E, {Vars, Unparsed}, S);
  for (const Stmt *Child : S->body()) {
    Others.advanceTo(Child);
    Unparsed.applyDropped(Unit.droppedAt(Child));
    // The last expression is the value of a statement expression.
    if (const auto *Ex = dyn_cast<Expr>(Child))
      Last = executeExpression(Ex);
    else
      execute(Child);
  }
  Others.advanceTo(nullptr);
  Unparsed.applyDropped(Unit.droppedAtEnd(S));
  Dtors.endScope(FirstLocal, std::min<size_t>(FirstJump, Flow.Jumps.size()));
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
                   : E.test(S->getCond());
  // The other arm of an `if constexpr` is not in the instantiation.
  if (S->isConstexpr() && !S->getCond()->isValueDependent())
    if (Value Folded = Ops.fold(S->getCond()))
      Test = {Folded.Data, Test.Trail};
  Flow.branch(
      Test, [&] { return Run(S->getThen()); },
      [&] { return Run(S->getElse()); });
}

void StmtExecutor::executeSwitch(const SwitchStmt *S) {
  execute(S->getInit());
  execute(S->getConditionVariableDeclStmt());
  Value Subject = E.valueOf(S->getCond());
  State Before = Mem.Now, Unmatched = Mem.Now;
  size_t FirstJump = Flow.Jumps.size();
  unsigned EndingsBefore = Flow.Endings;

  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Label = S->getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case) {
      Default = Label;
      continue;
    }
    Mem.Now = Before;
    Value First = E.valueOf(Case->getLHS());
    const Term *Matches =
        Case->getRHS()
            ? Terms.both(
                  Ops.arithmetic(BO_GE, Subject, First)->Scalar,
                  Ops.arithmetic(BO_LE, Subject, E.valueOf(Case->getRHS()))
                      ->Scalar)
            : Ops.arithmetic(BO_EQ, Subject, First)->Scalar;
    Mem.assume(Matches);
    Flow.jump(Jump::Goto, Label);
    Mem.States.assume(Unmatched, Terms.negate(Matches));
  }
  Mem.Now = Unmatched;
  Flow.jump(Default ? Jump::Goto : Jump::Break,
            Default ? static_cast<const Stmt *>(Default) : S);

  Stack.Top->BreakTargets.push_back(S);
  Flow.EnclosingTests.push_back(Subject);
  execute(S->getBody());
  Flow.EnclosingTests.pop_back();
  Stack.Top->BreakTargets.pop_back();
  Flow.land(Jump::Break, S);
  if (Flow.Jumps.size() == FirstJump && Flow.Endings == EndingsBefore)
    Mem.Now.Path = Before.Path;
}

void StmtExecutor::executeReturn(const ReturnStmt *S) {
  const Expr *Result = S->getRetValue();
  const FunctionDecl *F = Stack.Top->Call->Callee;
  if (!F)
    return E.Meter.giveUp(Reason::ReturnFromInitializer);
  QualType T = F->getReturnType();
  const VarDecl *InPlace = S->getNRVOCandidate();
  Value V, Slot = Stack.Top->Call->ResultPlace;
  if (InPlace && InPlace->isNRVOVariable())
    V = Mem.load(Vars.lookUp(InPlace));
  else if (Result && T->isReferenceType())
    V = E.placeOf(Result);
  else if (Result && Slot)
    V = (E.initialize(Slot, T, Result), Mem.load(Slot));
  else if (Result)
    V = Ops.as(E.valueOf(Result), T);
  Flow.jump(Jump::Return, Stack.Top, T->isVoidType() ? Value() : V);
}

void StmtExecutor::execute(const Stmt *S) {
  if (!S || E.Meter.GivenUp)
    return;
  // A label can be reached though the code before it is not.
  if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    executeCompound(Block);
    return;
  }
  if (const auto *Case = dyn_cast<SwitchCase>(S)) {
    Flow.land(Jump::Goto, Case);
    return execute(Case->getSubStmt());
  }
  if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    Flow.land(Jump::Goto, Label);
    if (Mem.Now.Live && Prog.isJumpedBackTo(Label->getDecl())) {
      Vars.invalidateLocals(Reason::ChangesInGotoLoop);
      Globals.invalidate(GlobalVariables::Code::InSight,
                         Reason::ChangesInGotoLoop);
      Stack.Top->PassedLabels.insert(Label);
    }
    return execute(Label->getSubStmt());
  }
  if (!E.tick())
    return;

  switch (S->getStmtClass()) {
  case Stmt::DeclStmtClass:
    for (const Decl *D : cast<DeclStmt>(S)->decls())
      if (const auto *V = dyn_cast<VarDecl>(D))
        Vars.declare(V);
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
    return Throws.executeTry(cast<CXXTryStmt>(S));
  case Stmt::AttributedStmtClass:
    return execute(cast<AttributedStmt>(S)->getSubStmt());
  case Stmt::BreakStmtClass:
    return Flow.jump(Jump::Break, Stack.Top->targetOf(Jump::Break));
  case Stmt::ContinueStmtClass:
    return Flow.jump(Jump::Continue, Stack.Top->targetOf(Jump::Continue));
  case Stmt::GotoStmtClass: {
    // The label of a backward jump already stands for every turn.
    const LabelStmt *Label = cast<GotoStmt>(S)->getLabel()->getStmt();
    if (Stack.Top->PassedLabels.contains(Label))
      return Flow.require(Terms.constant(0));
    return Flow.jump(Jump::Goto, Label);
  }
  case Stmt::ReturnStmtClass:
    return executeReturn(cast<ReturnStmt>(S));
  case Stmt::NullStmtClass:
    return;
  case Stmt::GCCAsmStmtClass:
    for (const Expr *Input : cast<AsmStmt>(S)->inputs())
      Mem.invalidateReachable(E.valueOf(Input), Symbol::Foreign,
                              Reason::SetByAssembly);
    for (const Expr *Output : cast<AsmStmt>(S)->outputs())
      Mem.invalidate(E.placeOf(Output), Symbol::Foreign, Reason::SetByAssembly);
    return;
  default:
    if (const auto *Ex = dyn_cast<Expr>(S))
      executeExpression(Ex);
    else
      E.Meter.giveUp({Reason::UnsupportedStatement, S->getStmtClassName()});
  }
}

void StmtExecutor::executeBody(const FunctionDecl *F) {
  auto InitializeMembers = [&] {
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
      Inits.initializeMembers(Constructor);
  };
  if (const auto *Try = dyn_cast<CXXTryStmt>(F->getBody())) {
    Throws.executeTry(Try, InitializeMembers);
  } else {
    InitializeMembers();
    execute(F->getBody());
  }
}

} // namespace launchlint
