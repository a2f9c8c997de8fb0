//===- UnparsedCode.cpp - Code that Clang left out of the AST -------------===//

#include "UnparsedCode.h"
#include "launchlint/Frontend/Scan.h"
#include "clang/AST/ASTLambda.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

void UnparsedCode::takeJumps(const DroppedCode &Dropped, StringRef Subject) {
  auto Maybe = [&](function_ref<void()> Leave) {
    Flow.when(Values.flag(Symbol::Foreign, Subject, Reason::MayJump), Leave);
  };
  const FunctionDecl *F = Stack.Top->Call->Callee;
  if (Dropped.MayReturn && F)
    Maybe([&] {
      Flow.jump(Jump::Return, Stack.Top,
                F->getReturnType()->isVoidType() && !F->isInvalidDecl() &&
                        !isLambdaCallOperator(F)
                    ? Value()
                    : Values.unknown(Symbol::Foreign, "a result",
                                     {Reason::ReturnedByDroppedCode, Subject}));
    });
  if (const Stmt *Target = Stack.Top->targetOf(Jump::Break);
      Target && Dropped.MayBreak)
    Maybe([&] { Flow.jump(Jump::Break, Target); });
  if (const Stmt *Target = Stack.Top->targetOf(Jump::Continue);
      Target && Dropped.MayContinue)
    Maybe([&] { Flow.jump(Jump::Continue, Target); });
}

SmallVector<Value> UnparsedCode::placesNamed(const IdentifierInfo *Name,
                                             SourceLocation Where) {
  SmallVector<Value> Places;
  if (Value Place = Vars.lookUp(Name->getName(), Where))
    Places.push_back(Place);
  else if (Value This = Stack.Top->Variables->This;
           This && Mem.load(This)->is(Datum::Aggregate))
    Places.push_back(Values.select(This, Name));
  append_range(Places, Globals.named(Name));
  return Places;
}

bool UnparsedCode::mayCall(const IdentifierInfo *Name, Reason Why) {
  if (setsKernelAttribute(Name->getName()))
    E.Kernels.anyKernelEscapes();
  bool MayLeave = mayValidate(Name->getName()) || mayFail(Name->getName());
  for (const FunctionDecl *F : Prog.functionsNamed(Name)) {
    MayLeave |= Prog.info(F).MayLeave;
    Globals.invalidate(GlobalVariables::Code::InSight, Why);
  }
  return MayLeave;
}

void UnparsedCode::applyDropped(const DroppedCode *Dropped) {
  constexpr StringRef Subject = "code that did not parse";
  if (!Dropped || !E.isRunning())
    return;
  Reason Why = Reason::NamedInDroppedCode;
  SmallVector<Value> Named;
  bool MayCheck = Dropped->MayJump;
  for (const IdentifierInfo *Name : Dropped->Names) {
    append_range(Named, placesNamed(Name, Dropped->Where));
    MayCheck |= mayCall(Name, Why);
    for (const FunctionDecl *F : Prog.functionsNamed(Name))
      E.noteUnfollowedCall(F);
  }
  Flow.mayThrow();
  SmallVector<Value> Tested(Named);
  append_range(Tested, Flow.EnclosingTests);
  if (MayCheck)
    Flow.requireOpaque(Tested, Subject, /*Deep=*/true);
  if (Dropped->MayJump) {
    Flow.notePruned(Reason::BehindDroppedJump);
    // A jump that needs no variable may be taken every time.
    if (Named.empty())
      Flow.require(Values.flag(Symbol::Lost, Subject, Reason::MayJump)->Scalar);
  }
  for (Value Place : Named)
    Mem.doubt(Place, Symbol::Lost, Why);
  takeJumps(*Dropped, Subject);
}

} // namespace launchlint
