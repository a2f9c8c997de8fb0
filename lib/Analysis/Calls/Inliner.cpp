//===- Inliner.cpp - Follows calls into their bodies ----------------------===//

#include "Inliner.h"
#include "Engine/Engine.h"
#include "Engine/Exceptions.h"
#include "launchlint/Frontend/Models.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

bool Inliner::shouldFollow(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (!F || !F->getBody() || E.StepBudget.TooCostly.contains(F) ||
      MaxCallDepth.isUsedUpBy(E.Stack.Top->Depth) || F->hasAttr<WeakAttr>() ||
      (isInSystemHeader(F) && !F->isConstexpr() && !isInModel(F)) ||
      (!E.Start.Runs && !Call.Captures && Prog.info(F).Launches))
    return false;
  // It may be a stub for the builds that lack the real one.
  if (Call.Site && Unit.hasAlternative(F, Call.Site->getBeginLoc()) &&
      !Prog.info(F).Launches)
    return false;
  unsigned Recursion = 0;
  for (const Frame *Above = E.Stack.Top; Above; Above = Above->Caller)
    Recursion += Above->Call->Callee == F;
  if (Recursion < MaxUnknownRecursion.Limit)
    return true;
  // Only a constant, or an object that is known, can end it.
  bool HasConstant = false, HasUnknown = false;
  for (Operand Argument : Call.Arguments) {
    Value V = Mem.valueOf(Argument);
    if (V->is(Datum::Number) ? !V->Scalar->isConstant()
                             : V->is(Datum::Unknown) && V->Source->Scalar)
      return !MaxUnknownRecursion.isUsedUpBy(Recursion);
    HasConstant |= V->is(Datum::Number);
    HasUnknown |= V->is(Datum::Unknown);
  }
  return !MaxUnknownRecursion.countIf(HasUnknown && !HasConstant);
}

/// Enters the callee, and backs out if it is a helper that proves too costly.
std::optional<Operand> Inliner::follow(const Invocation &Call) {
  uint64_t Limit = E.StepBudget.Limit, First = E.StepBudget.Steps;
  if (Prog.info(Call.Callee).Launches) {
    // What leads to a launch is not charged to the helper that called it back.
    E.StepBudget.Limit = E.StepBudget.EntryLimit;
    Operand Result = enter(Call);
    E.StepBudget.Limit =
        std::min(Limit + (E.StepBudget.Steps - First), E.StepBudget.EntryLimit);
    return Result;
  }

  State Before = Mem.Now;
  size_t FirstJump = E.Flow.Jumps.size();
  bool IsOutermost = Limit == E.StepBudget.EntryLimit;
  uint64_t OwnLimit =
      std::min(Limit, E.StepBudget.Steps + MaxStepsPerHelper.Limit);
  if (IsOutermost)
    E.StepBudget.Limit = OwnLimit;
  Operand Result = enter(Call);
  if (!IsOutermost)
    return Result;
  // The limit has moved only if the helper called back into code that launches.
  bool CalledBack = std::exchange(E.StepBudget.Limit, Limit) != OwnLimit;
  if (!CalledBack && E.StepBudget.Steps - First > StepsOfLongCall)
    E.StepBudget.Spent[Call.Callee] += E.StepBudget.Steps - First;
  if (MaxStepsInLongCalls.isExceededBy(E.StepBudget.Spent.lookup(Call.Callee)))
    E.StepBudget.TooCostly.insert(Call.Callee);
  if (!E.StepBudget.GivenUp || E.StepBudget.Steps > Limit)
    return Result;
  MaxStepsPerHelper.countIf(E.StepBudget.Steps > OwnLimit);
  E.StepBudget.GivenUp = Reason::None;
  E.StepBudget.TooCostly.insert(Call.Callee);
  Mem.Now = Before;
  E.Flow.Jumps.erase(E.Flow.Jumps.begin() + FirstJump, E.Flow.Jumps.end());
  return std::nullopt;
}

/// Follows a call, unless it is a pure function of numbers that was given the
/// same ones before. Tuning tables are written as such functions.
std::optional<Operand> Inliner::call(const Invocation &Call) {
  if (!shouldFollow(Call))
    return std::nullopt;
  const FunctionInfo &Info = Prog.info(Call.Callee);
  if (Call.This || Call.Captures || Call.ResultPlace || Info.Launches ||
      E.Flow.TryDepth || Call.Callee->getReturnType()->isPointerType() ||
      any_of(Call.Callee->parameters(), [](const ParmVarDecl *P) {
        return !P->getType()->isIntegralOrEnumerationType();
      }))
    return follow(Call);
  std::vector<const void *> Key = {Call.Callee, Ops.TurnTest};
  const Step *Trail = nullptr;
  for (Operand Argument : Call.Arguments) {
    Value V = Values.toNumber(Mem.valueOf(Argument));
    Key.push_back(V->Scalar);
    Trail = Values.computed(V.Trail, Trail);
  }
  if (auto It = PureResults.find(Key); It != PureResults.end())
    return Operand{{It->second.Data, Values.computed(It->second.Trail, Trail)}};

  // The helper is run on an empty path, so that its result holds on any other.
  PathCondition Outer = std::exchange(Mem.Now.Path, nullptr);
  llvm::SaveAndRestore Within(
      E.Flow.Enclosing,
      E.Flow.Enclosing ? Terms.both(E.Flow.Enclosing, Mem.States.pathOf(Outer))
                       : Mem.States.pathOf(Outer));
  uint64_t First = E.StepBudget.Steps;
  unsigned Before = Effects + E.Flow.Endings;
  const Term *Needed = std::exchange(E.Flow.Needed, nullptr);
  std::optional<Operand> Result = follow(Call);
  for (const Term *Met :
       Mem.States.conditionsSince(std::exchange(Mem.Now.Path, Outer), nullptr))
    Mem.States.assume(Mem.Now, Met);
  if (const Term *Own = std::exchange(E.Flow.Needed, Needed))
    E.Flow.need(Own);
  if (Effects + E.Flow.Endings == Before &&
      E.StepBudget.Steps - First > StepsWorthKeeping && E.isRunning() &&
      Result && !Result->IsPlace && !E.Flow.DryRuns)
    PureResults[Key] = Result->V;
  return Result;
}

void Inliner::bindParameters(const Invocation &Call) {
  for (const auto &[I, P] : llvm::enumerate(Call.Callee->parameters())) {
    QualType T = P->isInvalidDecl() ? QualType() : P->getType();
    const Expr *Written = I < Call.Written.size() ? Call.Written[I] : nullptr;
    Operand Argument;
    if (I < Call.Arguments.size() && !P->isParameterPack())
      Argument = Call.Arguments[I];
    else if (P->hasDefaultArg() && !P->hasUninstantiatedDefaultArg() &&
             !P->hasUnparsedDefaultArg())
      Argument = E.Exprs.evaluate(P->getDefaultArg());
    else
      Argument = {Values.unknown(Symbol::Foreign, P->getName(),
                                 Reason::PassedOutOfSight)};

    // Clang converts no argument of a call that it did not resolve.
    if (!T.isNull() && isGlobalClass(T, "dim3") &&
        Mem.valueOf(Argument)->is(Datum::Number))
      Argument = {Ops.makeDim3(Mem.valueOf(Argument))};
    bool ByReference = !T.isNull() && T->isReferenceType();
    Value V =
        ByReference ? Mem.placeOf(Argument) : Ops.as(Mem.valueOf(Argument), T);
    if (!E.Stack.Top->IsLibrary) {
      Step S;
      S.What = Step::Parameter;
      S.From = V.Trail;
      S.Name = P->getName();
      S.Where = Written ? Written->getExprLoc() : SourceLocation();
      S.Held = ByReference ? nullptr : V.Data;
      S.Argument = Written;
      S.Frame = E.Stack.Top->Id;
      V.Trail = Values.step(S);
    }
    if (!ByReference) {
      V = Mem.allocate(V, P->getName());
      V->Target->IsConst = !T.isNull() && T.isConstQualified();
      E.Stack.Top->Locals.push_back(V->Target);
      if (Call.Site && E.Dtors.isNeeded(T))
        E.Dtors.addLocal(V->Target, T);
    }
    E.Stack.Top->Variables->Places[P] = V;
  }
  if (Call.Callee->isVariadic())
    for (size_t I = Call.Callee->getNumParams(); I < Call.Arguments.size(); ++I)
      Mem.invalidateReachable(Mem.valueOf(Call.Arguments[I]), Symbol::Lost,
                              Reason::PassedToVariadic);
}

Operand Inliner::enter(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  auto Variables = std::make_unique<Scope>();
  Variables->Outer = Call.Captures;
  Variables->This = Call.This;
  Frame Callee;
  Callee.Call = &Call;
  Callee.Caller = E.Stack.Top;
  Callee.Variables = Variables.get();
  Callee.Id = E.Stack.newFrameId();
  Callee.Depth = E.Stack.Top ? E.Stack.Top->Depth + 1 : 0;
  Callee.IsLibrary = isInSystemHeader(F);
  llvm::SaveAndRestore InCallee(E.Stack.Top, &Callee);

  if (!Callee.IsLibrary && !E.Flow.IsDetached)
    E.Reach.Entered.insert(F);

  PathCondition Before = Mem.Now.Path;
  size_t FirstJump = E.Flow.Jumps.size();
  unsigned EndingsBefore = E.Flow.Endings;
  bindParameters(Call);
  auto InitializeMembers = [&] {
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
      E.Inits.initializeMembers(Constructor);
  };
  if (const auto *Try = dyn_cast<CXXTryStmt>(F->getBody())) {
    executeTry(E, Try, InitializeMembers);
  } else {
    InitializeMembers();
    E.Stmts.execute(F->getBody());
  }

  QualType T = F->getReturnType();
  Value Result;
  if (Mem.Now.Live && !T->isVoidType())
    Result =
        Values.lost(describe(Context, Call.Site), Reason::MayReturnNoValue);
  Result = E.Flow.land(Jump::Return, E.Stack.Top, Result);
  if (any_of(llvm::drop_begin(E.Flow.Jumps,
                              std::min(FirstJump, E.Flow.Jumps.size())),
             [](const Jump &J) { return J.What != Jump::Throw; }))
    E.StepBudget.giveUp(Reason::JumpIntoBlock);
  if (E.Flow.Endings == EndingsBefore)
    Mem.Now.Path = Before;
  E.Dtors.endScope(0, E.Flow.Jumps.size());
  if (Callee.IsCaptured)
    E.Stack.keep(std::move(Variables));
  return Result ? Operand{Result, T->isReferenceType()}
                : Operand{Values.zero()};
}

} // namespace launchlint
