//===- Inliner.cpp - Follows calls into their bodies ----------------------===//

#include "Inliner.h"
#include "launchlint/Frontend/Models.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

bool Inliner::shouldFollow(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (!F || !F->getBody() || E.Meter.TooCostly.contains(F) ||
      MaxCallDepth.isUsedUpBy(Stack.Top->Depth) || F->hasAttr<WeakAttr>() ||
      (isInSystemHeader(F) && !F->isConstexpr() && !isInModel(F)) ||
      (!E.Start.Runs && !E.Start.FollowsLaunchers && !Call.Captures &&
       Prog.info(F).Launches))
    return false;
  // It may be a stub for the builds that lack the real one.
  if (Call.Site && Unit.hasAlternative(F, Call.Site->getBeginLoc()) &&
      !Prog.info(F).Launches)
    return false;
  unsigned Recursion = 0;
  for (const Frame *Above = Stack.Top; Above; Above = Above->Caller)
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
  uint64_t Limit = E.Meter.Limit, First = E.Meter.Steps;
  if (Prog.info(Call.Callee).Launches) {
    // What leads to a launch is not charged to the helper that called it back.
    E.Meter.Limit = E.Meter.EntryLimit;
    Operand Result = enter(Call);
    E.Meter.Limit =
        std::min(Limit + (E.Meter.Steps - First), E.Meter.EntryLimit);
    return Result;
  }

  State Before = Mem.Now;
  size_t FirstJump = Flow.Jumps.size();
  bool IsOutermost = Limit == E.Meter.EntryLimit;
  uint64_t OwnLimit = std::min(Limit, E.Meter.Steps + MaxStepsPerHelper.Limit);
  if (IsOutermost)
    E.Meter.Limit = OwnLimit;
  Operand Result = enter(Call);
  if (!IsOutermost)
    return Result;
  // The limit has moved only if the helper called back into code that launches.
  bool CalledBack = std::exchange(E.Meter.Limit, Limit) != OwnLimit;
  if (!CalledBack && E.Meter.Steps - First > StepsOfLongCall)
    E.Meter.Spent[Call.Callee] += E.Meter.Steps - First;
  if (MaxStepsInLongCalls.isExceededBy(E.Meter.Spent.lookup(Call.Callee)))
    E.Meter.TooCostly.insert(Call.Callee);
  if (!E.Meter.GivenUp || E.Meter.Steps > Limit)
    return Result;
  MaxStepsPerHelper.countIf(E.Meter.Steps > OwnLimit);
  E.Meter.GivenUp = Reason::None;
  E.Meter.TooCostly.insert(Call.Callee);
  Mem.Now = Before;
  Flow.dropJumps(FirstJump);
  return std::nullopt;
}

/// Follows a call, unless it is a pure function of numbers that was given the
/// same ones before. Tuning tables are written as such functions.
std::optional<Operand> Inliner::call(const Invocation &Call) {
  if (!shouldFollow(Call))
    return std::nullopt;
  const FunctionInfo &Info = Prog.info(Call.Callee);
  if (Call.This || Call.Captures || Call.ResultPlace || Info.Launches ||
      Flow.TryDepth || Call.Callee->getReturnType()->isPointerType() ||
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
      Flow.OuterPath, Terms.both(Flow.OuterPath, Mem.States.pathOf(Outer)));
  uint64_t First = E.Meter.Steps;
  unsigned Before = Flow.Effects + Flow.Endings;
  const Term *OuterTraps = std::exchange(Flow.NoTrapOrHang, Terms.constant(1));
  std::optional<Operand> Result = follow(Call);
  for (const Term *Met :
       Mem.States.conditionsSince(std::exchange(Mem.Now.Path, Outer), nullptr))
    Mem.assume(Met);
  Flow.trapUnless(std::exchange(Flow.NoTrapOrHang, OuterTraps));
  if (Flow.Effects + Flow.Endings == Before &&
      E.Meter.Steps - First > StepsWorthKeeping && E.isRunning() && Result &&
      !Result->IsPlace && !Flow.DryRuns)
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
      Argument = E.evaluate(P->getDefaultArg());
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
    if (!Stack.Top->IsLibrary) {
      Step S;
      S.What = Step::Parameter;
      S.From = V.Trail;
      S.Name = P->getName();
      S.Where = Written ? Written->getExprLoc() : SourceLocation();
      S.Held = ByReference ? nullptr : V.Data;
      S.Argument = Written;
      S.Frame = Stack.Top->Id;
      V.Trail = Values.step(S);
    }
    if (!ByReference) {
      V = Mem.allocate(V, P->getName());
      V->Target->IsConst = !T.isNull() && T.isConstQualified();
      Stack.Top->Locals.push_back(V->Target);
      if (Call.Site && Dtors.isNeeded(T))
        Dtors.addLocal(V->Target, T);
    }
    Stack.Top->Variables->Places[P] = V;
  }
  if (Call.Callee->isVariadic())
    for (size_t I = Call.Callee->getNumParams(); I < Call.Arguments.size(); ++I)
      Mem.invalidateReachable(Mem.valueOf(Call.Arguments[I]), Symbol::Lost,
                              Reason::PassedToVariadic);
}

/// Gives the pattern of a template the numbers that a dependent call names.
void Inliner::bindTemplateArguments(const Invocation &Call, Scope &Into) {
  const FunctionTemplateDecl *Template =
      Call.Callee->getDescribedFunctionTemplate();
  std::optional<CallSyntax> Syntax =
      Template && Call.Site ? asCall(Call.Site, Context) : std::nullopt;
  const auto *Name =
      Syntax ? dyn_cast<OverloadExpr>(asWritten(Syntax->Callee)) : nullptr;
  if (!Name || Syntax->Name != nameOf(Call.Callee))
    return;
  for (const auto &[Parameter, Written] :
       zip(*Template->getTemplateParameters(), Name->template_arguments())) {
    if (Parameter->isParameterPack() || Written.getArgument().isPackExpansion())
      return;
    const auto *Number = dyn_cast<NonTypeTemplateParmDecl>(Parameter);
    if (Number &&
        Written.getArgument().getKind() == TemplateArgument::Expression)
      Into.Places[Number] = Mem.allocate(
          Ops.as(E.valueOf(Written.getSourceExpression()), Number->getType()),
          Number->getName());
  }
}

Operand Inliner::enter(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  auto Variables = std::make_unique<Scope>();
  Variables->Outer = Call.Captures;
  Variables->This = Call.This;
  bindTemplateArguments(Call, *Variables);
  Frame Callee;
  Callee.Call = &Call;
  Callee.Caller = Stack.Top;
  Callee.Variables = Variables.get();
  Callee.Id = Stack.newFrameId();
  Callee.Depth = Stack.Top ? Stack.Top->Depth + 1 : 0;
  Callee.IsLibrary = isInSystemHeader(F);
  llvm::SaveAndRestore InCallee(Stack.Top, &Callee);

  if (!Callee.IsLibrary && !Flow.IsDetached)
    E.Reach.Entered.insert(F);

  PathCondition Before = Mem.Now.Path;
  // In a recursion, the caller's jumps have the same targets as the callee's.
  std::vector<Jump> Outer = std::exchange(Flow.Jumps, {});
  unsigned EndingsBefore = Flow.Endings;
  bindParameters(Call);
  E.executeBody(F);

  QualType T = F->getReturnType();
  Value Result;
  if (Mem.Now.Live && !T->isVoidType())
    Result =
        Values.lost(describe(Context, Call.Site), Reason::MayReturnNoValue);
  Result = Flow.land(Jump::Return, Stack.Top, Result);
  if (llvm::any_of(Flow.Jumps,
                   [](const Jump &J) { return J.What != Jump::Throw; }))
    E.Meter.giveUp(Reason::JumpIntoBlock);
  llvm::append_range(Outer, Flow.Jumps);
  Flow.Jumps = std::move(Outer);
  if (Flow.Endings == EndingsBefore)
    Mem.Now.Path = Before;
  Dtors.endScope(0, Flow.Jumps.size());
  if (Callee.IsCaptured)
    Stack.keep(std::move(Variables));
  return Result ? Operand{Result, T->isReferenceType()}
                : Operand{Values.zero()};
}

} // namespace launchlint
