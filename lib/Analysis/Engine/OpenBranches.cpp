//===- OpenBranches.cpp - What another build may run in a block -----------===//

#include "OpenBranches.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static constexpr StringRef SkippedCode = "code in a skipped '#if'";

static Reason whySetInBranch(WalkState &E) {
  return {Reason::SetUnderOpenConditional, E.Unit.deciderOfGuesses()};
}

void OpenBranches::advanceTo(const Stmt *Next) {
  if (Ahead.empty() && Begun.empty())
    return;
  const SourceManager &SM = Context.getSourceManager();
  auto EndThoseBefore = [&] {
    erase_if(Begun, [&](const OpenConditional *C) {
      if (Next && SM.getFileLoc(Next->getBeginLoc()) < C->Range.getEnd())
        return false;
      end(*C);
      return true;
    });
  };
  EndThoseBefore();
  erase_if(Ahead, [&](const OpenConditional *C) {
    if (Next && SM.getFileLoc(Next->getEndLoc()) < C->Range.getBegin())
      return false;
    begin(*C);
    Begun.push_back(C);
    EndThoseBefore();
    return true;
  });
}

/// The branch that was parsed may jump too, so the others' jumps come first.
void OpenBranches::begin(const OpenConditional &C) {
  if (!E.isRunning())
    return;
  DroppedCode Jumps;
  Jumps.MayReturn = C.Skipped.MayReturn;
  Jumps.MayBreak = C.Skipped.MayBreak;
  Jumps.MayContinue = C.Skipped.MayContinue;
  Unparsed.takeJumps(Jumps, SkippedCode);
}

void OpenBranches::forget(const Mentions::Store &Store, SourceLocation Where) {
  const Reason Why = whySetInBranch(E);
  if (Store.Variable->isStr("this")) {
    if (Value This = Stack.Top->Variables->This; This && Store.Field)
      Mem.doubt(Values.select(This, Store.Field), Symbol::Lost, Why);
    return;
  }
  for (Value Place : Unparsed.placesNamed(Store.Variable, Where)) {
    Value Held = Mem.load(Place);
    if (Store.IsThroughPointer && !Held->is(Datum::Aggregate)) {
      if (!Held->is(Datum::Pointer) && !Held->is(Datum::Unknown))
        continue;
      Place = Held;
    }
    Mem.doubt(Store.Field ? Values.select(Place, Store.Field) : Place,
              Symbol::Lost, Why);
  }
}

void OpenBranches::end(const OpenConditional &C) {
  if (!E.isRunning())
    return;
  const SourceLocation Where = C.Range.getEnd();
  const Reason Why = whySetInBranch(E);
  bool MayCheck = C.Skipped.MayReturn || C.Skipped.MayThrow ||
                  C.Skipped.MayBreak || C.Skipped.MayContinue;
  for (const IdentifierInfo *Name : C.Skipped.Called)
    MayCheck |= Unparsed.mayCall(Name, Why);
  SmallVector<Value> Tested;
  if (MayCheck)
    for (const IdentifierInfo *Name : C.Skipped.Compared)
      append_range(Tested, Unparsed.placesNamed(Name, Where));
  if (!Tested.empty())
    Flow.requireOpaque(Tested, SkippedCode, /*Deep=*/true);

  // Most calls take their arguments by value, so these may still bring a
  // warning.
  for (const IdentifierInfo *Name : C.Skipped.Passed)
    if (Value Place = Vars.lookUp(Name->getName(), Where);
        Place && Place->is(Datum::Pointer) && !Place->Target->IsConst)
      Mem.States.write(Mem.Now, Place->Target,
                       Values.guessed(Mem.held(Place->Target)));
  for (const Mentions::Store &Store : C.Whole->Stores)
    forget(Store, Where);
  // Each branch may declare the same variable, even as a constant.
  for (const IdentifierInfo *Name : C.Skipped.Declared)
    if (Value Place = Vars.lookUp(Name->getName(), Where);
        Place && Place->is(Datum::Pointer) &&
        Place.Data != Vars.lookUp(Name->getName(), C.Range.getBegin()).Data)
      Mem.States.write(
          Mem.Now, Place->Target,
          Values.presume(Values.unknown(Symbol::Lost, Name->getName(), Why),
                         Mem.held(Place->Target)));
}

} // namespace launchlint
