//===- OpaqueCalls.cpp - Calls that are not followed ----------------------===//

#include "OpaqueCalls.h"
#include "AST/Classes.h"
#include "ArgumentEffects.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

/// Whether \p F computes a number from numbers alone.
static bool isArithmetic(const FunctionDecl *F) {
  return F && F->getReturnType()->isArithmeticType() &&
         !F->getReturnType()->isEnumeralType() && !F->isVariadic() &&
         none_of(F->parameters(),
                 [](const ParmVarDecl *P) {
                   return P->getType()->isPointerType();
                 }) &&
         !isToolkitFunction(nameOf(F));
}

void OpaqueCalls::noteTests(const Invocation &Call, StringRef Name,
                            Value Result, bool IsLibrary) {
  const FunctionDecl *F = Call.declaration();
  bool HasBody = hasUserBody(Call.Callee);
  SmallVector<Value, 4> Arguments = Call.argumentValues(Mem);
  if (Call.This)
    Arguments.push_back(Call.This);
  bool Deep = HasBody || mayJudgeSizes(Call.Name);
  // A library's status or pointer is no verdict on a launch, but its arithmetic
  // may be part of one.
  if (IsLibrary ? isArithmetic(F) : !F || !F->getReturnType()->isPointerType())
    for (Value V : Arguments)
      E.Tests.add(Result->Source->Meaning.Family, V, Deep);
  if (IsLibrary)
    return;

  bool TakesCondition = any_of(Arguments, [](Value V) {
    return V->is(Datum::Number) && V->Type == BoolType && V.Trail &&
           V.Trail->What == Step::Computation;
  });
  if (HasBody ? Prog.info(F).MayLeave
              : mayValidate(Call.Name) || TakesCondition)
    Outside.noteCheck(Call, Flow.requireOpaque(Arguments, Name, Deep));
  bool SaysFatal = any_of(Call.Written, [&](const Expr *A) {
    return A && shortTextOf(A, Context) == "FATAL";
  });
  if (HasBody ? Prog.info(F).MayLeave : mayFail(Call.Name) || SaysFatal)
    Outside.noteCheck(
        Call, Flow.requireOpaque(Flow.EnclosingTests, Name, /*Deep=*/false));
}

void OpaqueCalls::noteContents(const Invocation &Call, Value Result,
                               ArrayRef<Value> Given) {
  SmallVector<Value, 2> Holders = {Result};
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee);
      Method && Call.This && !Method->isConst())
    Holders.push_back(Mem.load(Call.This));
  for (Value Holder : Holders)
    for (Value V : Given) {
      if (!isOpaque(Holder))
        continue;
      if (isUsedAsNumber(V))
        E.Tests.add(Holder->Source->Meaning.Family, V);
      E.Tests.inherit(Holder->Source->Meaning.Family, V);
    }
  // These throw for a key or a position that is not there.
  if (Call.This && !Call.Arguments.empty() &&
      (Call.Name == "at" ||
       nameOf(cast<CXXMethodDecl>(Call.Callee)->getParent()) == "bitset"))
    Flow.requireOpaque(Given.front(), Call.Name, /*Deep=*/false,
                       Reason::LookedUpByLibrary);
}

/// Whether \p F is the standard library's and keeps or looks up values, as
/// against printing them.
static bool holdsValues(const FunctionDecl *F) {
  return F && isInSystemHeader(F) && !F->isExternC() &&
         F->getOverloadedOperator() != OO_LessLess &&
         F->getEnclosingNamespaceContext()->isNamespace() &&
         !cast<NamespaceDecl>(F->getEnclosingNamespaceContext())
              ->getName()
              .starts_with("__launchlint");
}

void OpaqueCalls::invalidateSharedState(const Invocation &Call, bool IsLibrary,
                                        bool RunsUserCode, Reason Why) {
  using Code = GlobalVariables::Code;
  // `printf` and its like set nothing going.
  if (IsLibrary && !RunsUserCode && Call.Callee && Call.Callee->isVariadic())
    return;
  bool IsUsers = !IsLibrary || RunsUserCode;
  Flow.UnseenCodeRan |= IsUsers;
  Mem.Shared.clobber(IsUsers ? Keeper::UnseenCode : Keeper::Library, Why);
  if (hasUserBody(Call.Callee) || KeepsCallback)
    Globals.invalidate(Code::InSight, Why);
  else if (IsUsers)
    Outside.invalidateGlobals(
        Call, [&] { Globals.invalidate(Code::OutOfSight, Why); });
}

static bool holdsCode(Value V) {
  bool Found = false;
  forEachPart(V, [&](Value Part) {
    Found |= Part->is(Datum::Function) || Part->is(Datum::Closure);
  });
  return Found;
}

/// Gives \p Result the source of the object of \p Call or of an argument, if
/// that is the caller's data.
void OpaqueCalls::inheritSource(const Invocation &Call, Symbol &Result) {
  if (namesSetting(Call.Name))
    return;
  auto DataIn = [&](Value V) {
    return asCallersData(V->is(Datum::Pointer) ? Mem.load(V) : V);
  };
  const Symbol *Data = Call.This ? DataIn(Call.This) : nullptr;
  if (!Call.This)
    for (Operand Argument : Call.Arguments)
      Data = Data ? Data : DataIn(Mem.valueOf(Argument));
  Result.MeasuresData = Data;
  Result.IsCallersOwn =
      Data && Data->isCallersOwn() && Call.This &&
      (namesAccessor(Call.Name) || E.Convention.isSizeGetter(Call.Name));
}

Operand OpaqueCalls::call(const Invocation &Call) {
  const FunctionDecl *F = Call.declaration();
  bool HasBody = hasUserBody(Call.Callee);
  bool IsLibrary = (F && isInSystemHeader(F)) || isToolkitFunction(Call.Name);
  std::string Name = Call.Name.empty() ? describe(Context, Call.Site, "a call")
                                       : Call.Name.str();
  Value Result =
      Values.unknown(HasBody ? Symbol::Lost : Symbol::Foreign,
                     describe(Context, Call.Site, Name + "(...)"),
                     HasBody ? Reason::NotFollowed
                     : holdsValues(Call.Callee) && !arrowOf(Call.ObjectType)
                         ? Reason::LookedUpByLibrary
                         : Reason::ComputedOutOfSight);
  Result->Source->IsAllocation = F && F->hasAttr<RestrictAttr>();
  inheritSource(Call, Result->Source->Meaning);
  // A caller in another file may know the class that a virtual call goes to.
  Result->Source->Meaning.MayBeFixed = Call.Declared && E.Start.IsSummarized;
  // The user would not know the name of a placeholder's constructor.
  Reason Why = Call.Name.starts_with("__launchlint")
                   ? Reason::SetByUnresolvedCode
                   : Reason(Reason::SetByCall, Name);
  // Another file can tell when it throws, unless it calls this one back.
  bool ThrowsHere = Call.External && Flow.TryDepth && !F->isExternC() &&
                    !KeepsCallback && none_of(Call.Arguments, [&](Operand O) {
                      return holdsCode(Mem.valueOf(O));
                    });
  if (ThrowsHere)
    Outside.throwFrom(Call, [&] {
      Invocation Unfinished = Call;
      Unfinished.External.reset();
      invalidateSharedState(Unfinished, IsLibrary, Prog.callsUserCode(F), Why);
      invalidateArguments(E, Call, IsLibrary, /*HasCallback=*/false, Why);
    });
  noteTests(Call, Name, Result, IsLibrary);
  if (HasBody)
    E.Reach.NotFollowed.insert(F);
  if (HasBody && E.Start.Runs)
    E.noteUnfollowedCall(F);

  if (F && makesOwnedObject(F))
    for (const CXXMethodDecl *Member : membersCalledBy(F))
      if (isa<CXXConstructorDecl>(Member)) {
        E.Reach.NotFollowed.insert(representative(Member));
        E.noteUnfollowedCall(Member);
      }

  SmallVector<Value> Contents;
  if (holdsValues(Call.Callee)) {
    for (const auto &[Argument, Written] : zip(Call.Arguments, Call.Written))
      Contents.push_back(Ops.as(Mem.valueOf(Argument),
                                Written ? Written->getType() : QualType()));
    if (Call.This)
      Contents.push_back(Mem.load(Call.This));
  }
  Callbacks Given = runCallbacks(Call, IsLibrary, Why);
  KeepsCallback |= Given.MayBeKept;
  invalidateSharedState(Call, IsLibrary,
                        Given.HasFunction || (F && Prog.callsUserCode(F)), Why);
  Outside.lendArguments(Call, [&] {
    llvm::SaveAndRestore Filled(Mem.IsFilledFromData,
                                Result->Source->Meaning.MeasuresData);
    invalidateArguments(E, Call, IsLibrary,
                        Given.HasFunction || Given.MayBeKept, Why);
  });

  if (!Contents.empty())
    noteContents(Call, Result, Contents);

  if ((!(F ? F->isExternC() : IsLibrary) && !ThrowsHere) || Given.HasFunction)
    Flow.mayThrow(holdsValues(Call.Callee) && !Given.HasFunction);
  if (!F || !F->getReturnType()->isReferenceType())
    return {F ? Ops.as(Result, F->getReturnType()) : Result};
  Value Place = Mem.allocate(Result);
  Place->Target->IsOpaque = true;
  return {Place, true};
}

} // namespace launchlint
