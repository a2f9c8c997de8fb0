//===- DroppedCode.cpp - Code that Clang left out of the AST --------------===//

#include "DroppedCode.h"
#include "Engine.h"
#include "launchlint/Frontend/Scan.h"
#include "clang/AST/ASTLambda.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

void takeJumps(Engine &E, const DroppedCode &Dropped, StringRef Subject) {
  auto Maybe = [&](function_ref<void()> Leave) {
    E.Flow.branch(
        E.Values.flag(Symbol::Foreign, Subject, Reason::MayJump),
        [&] {
          Leave();
          return Operand();
        },
        [] { return Operand(); });
  };
  const FunctionDecl *F = E.Stack.Top->Call->Callee;
  if (Dropped.MayReturn && F)
    Maybe([&] {
      E.Flow.jump(
          Jump::Return, E.Stack.Top,
          F->getReturnType()->isVoidType() && !F->isInvalidDecl() &&
                  !isLambdaCallOperator(F)
              ? Value()
              : E.Values.unknown(Symbol::Foreign, "a result",
                                 {Reason::ReturnedByDroppedCode, Subject}));
    });
  if (Dropped.MayBreak && E.Stmts.canLeave(Jump::Break))
    Maybe([&] { E.Stmts.leaveLoop(Jump::Break); });
  if (Dropped.MayContinue && E.Stmts.canLeave(Jump::Continue))
    Maybe([&] { E.Stmts.leaveLoop(Jump::Continue); });
}

SmallVector<Value> placesNamed(Engine &E, const IdentifierInfo *Name,
                               SourceLocation Where) {
  SmallVector<Value> Places;
  if (Value Place = E.Vars.lookUp(Name->getName(), Where))
    Places.push_back(Place);
  else if (Value This = E.Stack.Top->Variables->This;
           This && E.Mem.load(This)->is(Datum::Aggregate))
    Places.push_back(E.Values.select(This, Name));
  append_range(Places, E.Globals.named(Name));
  return Places;
}

bool mayCall(Engine &E, const IdentifierInfo *Name, Reason Why) {
  if (setsKernelAttribute(Name->getName()))
    E.Kernels.anyKernelEscapes();
  bool MayLeave = mayValidate(Name->getName()) || mayFail(Name->getName());
  for (const FunctionDecl *F : E.Prog.functionsNamed(Name)) {
    MayLeave |= E.Prog.info(F).MayLeave;
    E.Globals.invalidate(GlobalVariables::Code::InSight, Why);
  }
  return MayLeave;
}

void applyDropped(Engine &E, const DroppedCode *Dropped) {
  constexpr StringRef Subject = "code that did not parse";
  if (!Dropped || !E.isRunning())
    return;
  Reason Why = Reason::NamedInDroppedCode;
  SmallVector<Value> Named;
  bool MayCheck = Dropped->MayJump;
  for (const IdentifierInfo *Name : Dropped->Names) {
    append_range(Named, placesNamed(E, Name, Dropped->Where));
    MayCheck |= mayCall(E, Name, Why);
    for (const FunctionDecl *F : E.Prog.functionsNamed(Name))
      if (E.Prog.info(F).Launches)
        E.Reach.Escaped.insert(F);
  }
  E.Flow.mayThrow();
  SmallVector<Value> Tested(Named);
  append_range(Tested, E.Flow.Deciding);
  if (MayCheck)
    E.Flow.requireOpaque(Tested, Subject, /*Deep=*/true);
  if (Dropped->MayJump) {
    E.Flow.notePruned(Reason::BehindDroppedJump);
    // A jump that needs no variable may be taken every time.
    if (Named.empty())
      E.Flow.require(
          E.Values.flag(Symbol::Lost, Subject, Reason::MayJump)->Scalar);
  }
  for (Value Place : Named)
    E.Mem.invalidate(Place, Symbol::Lost, Why);
  takeJumps(E, *Dropped, Subject);
}

} // namespace launchlint
