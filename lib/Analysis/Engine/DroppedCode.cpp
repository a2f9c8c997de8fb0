//===- DroppedCode.cpp - Code that Clang left out of the AST --------------===//

#include "DroppedCode.h"
#include "Engine.h"
#include "launchlint/Frontend/Scan.h"
#include "clang/AST/ASTLambda.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static constexpr StringRef Subject = "code that did not parse";

/// Lets the runs take each jump that \p Dropped has, or none.
static void takeJumps(Engine &E, const DroppedCode &Dropped) {
  auto Maybe = [&](function_ref<void()> Leave) {
    E.Flow.branch(
        E.Values.flag(Symbol::Foreign, Subject, "may jump"),
        [&] {
          Leave();
          return Operand();
        },
        [] { return Operand(); });
  };
  const FunctionDecl *F = E.Stack.Top->Call->Callee;
  if (Dropped.MayReturn && F)
    Maybe([&] {
      E.Flow.jump(Jump::Return, E.Stack.Top,
                  F->getReturnType()->isVoidType() && !F->isInvalidDecl() &&
                          !isLambdaCallOperator(F)
                      ? Value()
                      : E.Values.unknown(Symbol::Foreign, "a result",
                                         "is returned by " + Subject));
    });
  if (Dropped.MayBreak && E.Stmts.canLeave(Jump::Break))
    Maybe([&] { E.Stmts.leaveLoop(Jump::Break); });
  if (Dropped.MayContinue && E.Stmts.canLeave(Jump::Continue))
    Maybe([&] { E.Stmts.leaveLoop(Jump::Continue); });
}

void applyDropped(Engine &E, const DroppedCode *Dropped) {
  if (!Dropped || !E.isRunning())
    return;
  std::string Why = ("is named in " + Subject).str();
  SmallVector<Value> Named;
  bool MayCheck = Dropped->MayJump;
  for (const IdentifierInfo *Id : Dropped->Names) {
    StringRef Name = Id->getName();
    MayCheck |= Conventions::mayValidate(Name) || Conventions::mayFail(Name);
    if (setsKernelAttribute(Name))
      E.Kernels.anyKernelEscapes();
    if (Value Place = E.Vars.lookUp(Name, Dropped->Where))
      Named.push_back(Place);
    else if (Value This = E.Stack.Top->Variables->This;
             This && E.Mem.load(This)->is(Datum::Aggregate))
      Named.push_back(E.Values.select(This, Id));
    append_range(Named, E.Globals.named(Id));
    for (const FunctionDecl *F : E.Prog.functions())
      if (F->getIdentifier() == Id) {
        MayCheck |= E.Prog.info(F).MayLeave;
        E.Globals.invalidate(GlobalVariables::Code::InSight, Why);
        if (E.Prog.info(F).Launches)
          E.Reach.Escaped.insert(F);
      }
  }
  E.Flow.mayThrow();
  SmallVector<Value> Tested(Named);
  append_range(Tested, E.Flow.Deciding);
  if (MayCheck)
    E.Flow.requireOpaque(Tested, Subject, /*Deep=*/true);
  if (Dropped->MayJump) {
    E.Flow.notePruned("it may be reached through " + Subject);
    // A jump that needs no variable may be taken every time.
    if (Named.empty())
      E.Flow.require(E.Values.flag(Symbol::Lost, Subject, "may jump")->Scalar);
  }
  for (Value Place : Named)
    E.Mem.invalidate(Place, Symbol::Lost, Why);
  takeJumps(E, *Dropped);
}

} // namespace launchlint
