//===- Callbacks.cpp - Code that an opaque callee is given to call --------===//

#include "AST/Classes.h"
#include "Engine/LoopRunner.h"
#include "OpaqueCalls.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// An object may keep what it is given, and so may a function that takes an
/// erased type. An algorithm or a macro calls it at once.
static bool mayKeep(const Invocation &Call, unsigned Index) {
  const FunctionDecl *F = Call.declaration();
  if (Call.This || keepsCallback(Call.Name))
    return true;
  if (!F)
    return !callsAtOnce(Call.Name);
  return Index < F->getNumParams() && !F->isTemplated() &&
         !F->isTemplateInstantiation() && Call.Name != "qsort" &&
         Call.Name != "bsearch";
}

static bool isWithin(const Decl *Code, const CXXMethodDecl *Lambda) {
  const auto *F = dyn_cast<FunctionDecl>(Code);
  return F && Lambda->getParent()->Encloses(F);
}

/// Runs \p Closure as it may run later, when the variables that it captures by
/// reference may have changed.
void OpaqueCalls::runLater(Value Closure, Invocation &Callback, Keeper By,
                           Reason Why) {
  const SourceManager &SM = Context.getSourceManager();
  SmallVector<std::pair<Value, Value>> Afterwards;
  for (const LambdaCapture &Capture : Closure->Lambda->captures()) {
    if (!Capture.capturesVariable()) {
      Mem.Shared.escape(Closure->captures()->This, By);
      continue;
    }
    Value Place = Closure->captures()->Places.lookup(Capture.getCapturedVar());
    const Writers *All = Prog.writersOf(Capture.getCapturedVar());
    if (Capture.getCapturedVar()->getType()->isPointerType())
      Mem.Shared.escape(Mem.load(Place), By);
    if (!All || Capture.getCaptureKind() != LCK_ByRef)
      continue;
    if (any_of(All->Users, [&](const Decl *User) {
          return isWithin(User, Closure->Lambda->getCallOperator());
        })) {
      Mem.Shared.escape(Place, By);
      Afterwards.emplace_back(
          Place,
          Values.unknown(By == Keeper::Library ? Symbol::Lost : Symbol::Foreign,
                         Mem.nameOf(Place), Why));
    } else if (any_of(All->Writes, [&](const Write &W) {
                 return SM.isBeforeInTranslationUnit(
                     Closure->Lambda->getEndLoc(), W.Whole->getExprLoc());
               }))
      Afterwards.emplace_back(Place, Mem.load(Place));
    else
      continue;
    Mem.store(Place, Values.unknown(Symbol::Foreign, Mem.nameOf(Place), Why));
  }
  repeat(E, [&] { E.call(Callback); });
  for (auto [Place, Held] : Afterwards)
    Mem.store(Place, Held);
}

OpaqueCalls::Callbacks OpaqueCalls::runCallbacks(const Invocation &Call,
                                                 bool IsLibrary, Reason Why) {
  Callbacks Given;
  auto NoteFunction = [&](const FunctionDecl *F, unsigned Index) {
    if (F->hasAttr<CUDAGlobalAttr>() || isInSystemHeader(F) ||
        (F->hasAttr<CUDADeviceAttr>() && !F->hasAttr<CUDAHostAttr>()))
      return;
    Given.HasFunction = true;
    Given.MayBeKept |= mayKeep(Call, Index);
    if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
        Call.Callee && isInSystemHeader(Call.Callee) &&
        (!Method || Method->getParent()->isInStdNamespace())) {
      E.Reach.CalledByLibrary.insert(representative(F));
      Outside.noteCallback(F, Call.location());
    }
    if (Prog.info(F).Launches)
      E.Reach.Escaped.insert(Prog.orPattern(representative(F)));
  };
  for (unsigned I = 0; I < Call.Arguments.size(); ++I) {
    // A method is given an object of such a class to store, more often than to
    // call.
    if (Call.Written[I] && !hasUserBody(Call.Callee) &&
        (IsLibrary ? !Call.This || Call.Name == "thread" : !Call.declaration()))
      for (const CXXMethodDecl *Operator :
           callOperatorsOf(Call.Written[I]->getType()))
        NoteFunction(Operator, I);
    forEachPart(Mem.valueOf(Call.Arguments[I]), [&](Value Part) {
      if (Part->is(Datum::Function)) {
        NoteFunction(Part->Callee, I);
        E.Kernels.kernelEscapes(Part->Callee, Call.Name);
      }
      if (!Part->is(Datum::Closure))
        return;
      Invocation Callback;
      Callback.Site = Call.Site;
      Callback.Callee = Part->Lambda->getCallOperator();
      Callback.Captures = Part->captures();
      // The standard library passes on what code in sight gave it.
      bool IsStandard = Call.Callee && Call.Callee->isInStdNamespace();
      if (IsStandard)
        for (const ParmVarDecl *P : Callback.Callee->parameters())
          Callback.addArgument(
              {Values.lost(P->getName(), Reason::PassedByUnfollowedCall)});
      // That code also decides how often it runs, but one that launches is
      // there to be run.
      bool IsCountLost = IsStandard && !Prog.info(Callback.Callee).Launches;
      if (!mayKeep(Call, I))
        return repeat(
            E, [&] { E.call(Callback); },
            IsCountLost ? Symbol::Lost : Symbol::Foreign);
      Given.MayBeKept = true;
      Globals.invalidate(GlobalVariables::Code::InSight, Why);
      // Each thread has a current device of its own.
      const Term *Device = Settings.device();
      if (IsLibrary && (Call.Name == "thread" || Call.Name == "async") &&
          Settings.hasChosenDevice())
        Settings.setDevice(Terms.constant(0));
      runLater(Part, Callback, IsLibrary ? Keeper::Library : Keeper::UnseenCode,
               Why);
      Settings.setDevice(Device);
    });
  }
  return Given;
}

} // namespace launchlint
