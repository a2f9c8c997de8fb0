//===- DetachedFrame.cpp - Runs code apart from the current call ----------===//

#include "DetachedFrame.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

DetachedFrame::DetachedFrame(Evaluator &E, bool IsLibrary, bool KeepState)
    : E(E), Top(E.Stack.Top, &Own), IsDetached(E.Flow.IsDetached, true),
      DryRuns(E.Flow.DryRuns, 0), TryDepth(E.Flow.TryDepth, 0),
      EnclosingTests(E.Flow.EnclosingTests, {}),
      TurnTest(E.Ops.TurnTest, nullptr), Endings(E.Flow.Endings) {
  Own.Call = &Nobody;
  Own.Variables = E.Stack.keep(std::make_unique<Scope>());
  Own.Depth = Top.get() ? Top.get()->Depth + 1 : 0;
  Own.IsLibrary = IsLibrary;
  if (!KeepState)
    Before = std::exchange(E.Mem.Now, State());
}

DetachedFrame::~DetachedFrame() {
  if (!Before)
    return;
  E.Mem.Now = *Before;
  E.Flow.Endings = Endings;
}

/// The statements before \p Last in its block.
static ArrayRef<Stmt *> statementsBefore(const Expr *Last, const Stmt *Body) {
  ArrayRef<Stmt *> Before;
  forEachNode(Body, [&](const Stmt *S) {
    const auto *Block = dyn_cast<CompoundStmt>(S);
    if (!Block)
      return;
    // The write may be all that a short `if` does.
    ArrayRef<Stmt *> All(Block->body_begin(), Block->size());
    for (auto [I, Child] : enumerate(All))
      if (const auto *If = dyn_cast<IfStmt>(Child);
          Child == Last || (If && If->getThen() == Last))
        Before = All.take_front(I);
  });
  return MaxStatementsBeforeWrite.last(Before);
}

void DetachedFrame::runUpTo(const Write &W) {
  const auto *F = dyn_cast<FunctionDecl>(W.In);
  SmallPtrSet<const Decl *, 4> Locals;
  forEachNode(W.Stored, [&](const Stmt *S) {
    if (const auto *V = namedBy<VarDecl>(S);
        V && V->hasLocalStorage() && !isa<ParmVarDecl>(V))
      Locals.insert(V);
  });
  if (!F || Locals.empty() || E.Prog.info(F).Launches)
    return;
  ArrayRef<Stmt *> Before =
      statementsBefore(W.Whole, F->getBody()).drop_until([&](const Stmt *S) {
        const auto *Declared = dyn_cast<DeclStmt>(S);
        return Declared && any_of(Declared->decls(), [&](const Decl *D) {
                 return Locals.contains(D);
               });
      });
  // A jump could go round some of them, and a loop is not worth its steps.
  auto Diverts = [&](const Stmt *Node) {
    return isa<LabelStmt, SwitchCase, GotoStmt, ForStmt, WhileStmt,
               CXXForRangeStmt>(Node) ||
           E.Unit.droppedAt(Node);
  };
  if (any_of(Before, [&](const Stmt *S) { return anyNode(S, Diverts); }) ||
      E.Unit.droppedAt(W.Whole))
    return;
  Nobody.Callee = F;
  const size_t FirstJump = E.Flow.Jumps.size();
  for (const Stmt *S : Before)
    E.execute(S);
  E.Flow.dropJumps(FirstJump);
}

} // namespace launchlint
