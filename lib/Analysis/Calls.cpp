//===- Calls.cpp - Follows calls into their bodies ------------------------===//

#include "Evaluator.h"
#include "Models.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

static constexpr unsigned MaxCallDepth = 200;
/// For a function that leads to no launch, with all that it calls.
static constexpr uint64_t StepsPerHelper = 30'000;
/// A helper that often takes this long is given up too.
static constexpr uint64_t StepsOfLongRun = 1'000;
/// A cheaper helper is run again, which keeps the trail through it.
static constexpr uint64_t StepsWorthKeeping = 150;
/// Recursion on an unknown argument would branch at every level.
static constexpr unsigned MaxUnknownRecursion = 2;

Operand Evaluator::evaluateCall(const Expr *E, const CallSyntax &Syntax) {
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(E))
    return evaluateChevrons(*this, Launch);

  Invocation Call;
  Call.Site = E;
  Call.Name = Syntax.Name;
  Call.NameLoc = Syntax.NameLoc;
  ArrayRef<const Expr *> Arguments = Syntax.Arguments;
  const Expr *Callee = asWritten(Syntax.Callee);
  const auto *Resolved = dyn_cast<CallExpr>(E);
  Value Indirect;

  if (const auto *Member =
          dyn_cast<MemberExpr>(Syntax.Callee->IgnoreParenImpCasts());
      Member && isa<CXXMethodDecl>(Member->getMemberDecl())) {
    Call.This = Member->isArrow() ? valueOf(Member->getBase())
                                  : placeOf(Member->getBase());
    Call.Callee = cast<CXXMethodDecl>(Member->getMemberDecl());
    Call.Name = nameOf(Call.Callee);
    if (!Member->hasQualifier())
      devirtualize(Call);
  } else if (std::optional<MemberSyntax> Member =
                 asUnresolvedMember(Callee, Context)) {
    Call.This = !Member->Base     ? thisPointer()
                : Member->IsArrow ? valueOf(Member->Base)
                                  : placeOf(Member->Base);
  } else if (const auto *Ref = dyn_cast<DeclRefExpr>(Callee);
             Ref && isa<FunctionDecl>(Ref->getDecl())) {
    Call.Callee = cast<FunctionDecl>(Ref->getDecl());
    const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee);
    if (isa<CXXOperatorCallExpr>(E) && Method && !Arguments.empty()) {
      Call.This = placeOf(Arguments.front());
      Arguments = Arguments.drop_front();
      devirtualize(Call);
    }
  } else if (!isa<OverloadExpr>(Callee)) {
    Indirect = valueOf(Syntax.Callee);
  }
  if (!Call.Callee && Resolved && isa<OverloadExpr>(Callee))
    Call.Callee = Unit.resolveCallee(Resolved);
  if (Call.Callee)
    Call.Callee = representative(Call.Callee);

  for (const Expr *Argument : Arguments) {
    Call.Arguments.push_back(evaluate(Argument));
    Call.Written.push_back(Argument);
  }
  if (!isRunning())
    return {Values.zero()};
  return Indirect ? call(Indirect, Call) : call(Call);
}

/// Sends a virtual call to its overrider if the object's class is known, and
/// otherwise leaves it with no callee.
void Evaluator::devirtualize(Invocation &Call) {
  const auto *Method = cast<CXXMethodDecl>(Call.Callee);
  if (!Method->isVirtual())
    return;
  Value P = Values.resolve(Call.This);
  const CXXRecordDecl *Class =
      P->is(Datum::Pointer) && all_of(P->path(), llvm::IsaPred<const Decl *>)
          ? P->Target->Class
          : nullptr;
  const CXXMethodDecl *Overrider =
      Class ? Method->getCorrespondingMethodInClass(Class) : nullptr;
  Call.Callee = Overrider;
  if (!Overrider) {
    Call.Declared = Method;
    CalledBlindly.insert(Method->getType().getCanonicalType().getTypePtr());
    return;
  }
  // `this` is the part of the object that has the overrider's class.
  ArrayRef<Key> Path = P->path();
  while (!Path.empty() && cast<const Decl *>(Path.back()) !=
                              Overrider->getParent()->getCanonicalDecl())
    Path = Path.drop_back();
  Call.This = Values.pointer(P->Target, Path);
}

Operand Evaluator::call(Value Callee, Invocation &Call) {
  if (Callee->is(Datum::Choice))
    return branch(
        Values.number(Callee->Scalar, BoolType),
        [&] { return call(Callee->first(), Call); },
        [&] { return call(Callee->second(), Call); });
  Invocation Direct = Call;
  Direct.This = Value();
  Direct.Callee = nullptr;
  if (Callee->is(Datum::Function)) {
    Direct.Callee = representative(Callee->Callee);
    Direct.Name = nameOf(Direct.Callee);
  } else if (Callee->is(Datum::Closure)) {
    Direct.Callee = Callee->Lambda->getCallOperator();
    Direct.Captures = Callee->captures();
  } else if (const auto *Site = dyn_cast_or_null<CallExpr>(Call.Site)) {
    QualType Type = Site->getCallee()->getType()->getPointeeType();
    if (!Type.isNull())
      CalledBlindly.insert(Type.getCanonicalType().getTypePtr());
  }
  return call(Direct);
}

bool Evaluator::shouldFollow(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (!F || !F->getBody() || TooCostly.contains(F) ||
      Top->Depth >= MaxCallDepth || F->hasAttr<WeakAttr>() ||
      (isInSystemHeader(F) && !F->isConstexpr()) ||
      (!Current.Runs && !Call.Captures && Prog.info(F).Launches))
    return false;
  unsigned Recursion = 0;
  for (const Frame *Above = Top; Above; Above = Above->Caller)
    Recursion += Above->Call->Callee == F;
  return Recursion < MaxUnknownRecursion ||
         none_of(
             Call.Arguments,
             [&](Operand O) {
               Value V = valueOf(O);
               return V->is(Datum::Number)
                          ? !V->Scalar->isConstant()
                          : V->is(Datum::Unknown) && V->Source->Scalar;
             });
}

Operand Evaluator::call(Invocation &Call) {
  if (!isRunning())
    return {Values.zero()};
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
      Method && Call.This) {
    if (Method->getParent()->isLambda() && !isa<CXXConstructorDecl>(Method)) {
      Value Closure = Mem.load(Call.This);
      // Its conversion to a pointer to a function is the closure itself.
      if (isa<CXXConversionDecl>(Method))
        return {Closure};
      Call.Captures = Closure->captures();
      Call.This = Value();
    } else if ((Method->isCopyAssignmentOperator() ||
                Method->isMoveAssignmentOperator()) &&
               (!Method->isUserProvided() || isInSystemHeader(Method))) {
      assign(Call.This, valueOf(Call.Arguments[0]), Call.Site->getExprLoc());
      return {Call.This, true};
    }
  }
  if (std::optional<Operand> Modelled = applyModel(*this, Call)) {
    Effects += !Call.Callee || !Call.Callee->isConstexpr();
    return *Modelled;
  }
  Operand Result = shouldFollow(Call) ? followOnce(Call) : callUnseen(Call);
  if (Call.Callee && Call.Callee->isNoReturn())
    require(Terms.constant(0));
  return Result;
}

/// Enters the callee, and backs out if it is a helper that proves too costly.
Operand Evaluator::follow(const Invocation &Call) {
  uint64_t Limit = StepLimit, First = Steps;
  if (Prog.info(Call.Callee).Launches) {
    // What leads to a launch is not charged to the helper that called it back.
    StepLimit = EntryStepLimit;
    Operand Result = enter(Call);
    StepLimit = std::min(Limit + (Steps - First), EntryStepLimit);
    return Result;
  }

  State Before = Mem.Now;
  size_t FirstJump = Jumps.size();
  bool IsOutermost = Limit == EntryStepLimit;
  uint64_t OwnLimit = std::min(Limit, Steps + StepsPerHelper);
  if (IsOutermost)
    StepLimit = OwnLimit;
  Operand Result = enter(Call);
  if (!IsOutermost)
    return Result;
  // The limit moves only for a helper that calls back into a launch.
  bool CalledBack = std::exchange(StepLimit, Limit) != OwnLimit;
  if (!CalledBack && Steps - First > StepsOfLongRun)
    Spent[Call.Callee] += Steps - First;
  if (Spent.lookup(Call.Callee) > 2 * StepsPerHelper)
    TooCostly.insert(Call.Callee);
  if (GivenUp.empty() || Steps > Limit)
    return Result;
  GivenUp.clear();
  TooCostly.insert(Call.Callee);
  Mem.Now = Before;
  Jumps.erase(Jumps.begin() + FirstJump, Jumps.end());
  return callUnseen(Call);
}

/// Follows a call, unless it is a pure function of numbers that was given the
/// same ones before. Tuning tables are written as such functions.
Operand Evaluator::followOnce(const Invocation &Call) {
  const FunctionInfo &Info = Prog.info(Call.Callee);
  if (Call.This || Call.Captures || Info.Launches || TryDepth ||
      Call.Callee->getReturnType()->isPointerType() ||
      any_of(Call.Callee->parameters(), [](const ParmVarDecl *P) {
        return !P->getType()->isIntegralOrEnumerationType();
      }))
    return follow(Call);
  std::vector<const void *> Key = {Call.Callee};
  const Step *Trail = nullptr;
  for (Operand Argument : Call.Arguments) {
    Value V = Values.toNumber(valueOf(Argument));
    Key.push_back(V->Scalar);
    Trail = Values.computed(V.Trail, Trail);
  }
  if (auto It = PureResults.find(Key); It != PureResults.end())
    return {{It->second.Data, Values.computed(It->second.Trail, Trail)}};

  // Apart from the path, so that the result holds on any other.
  PathCondition Outer = std::exchange(Mem.Now.Path, nullptr);
  uint64_t First = Steps;
  unsigned Before = Effects + Endings;
  Operand Result = follow(Call);
  for (const Term *Met :
       Mem.States.conditionsSince(std::exchange(Mem.Now.Path, Outer), nullptr))
    Mem.States.assume(Mem.Now, Met);
  if (Effects + Endings == Before && Steps - First > StepsWorthKeeping &&
      isRunning() && !Result.IsPlace)
    PureResults[Key] = Result.V;
  return Result;
}

void Evaluator::bindParameters(const Invocation &Call) {
  for (const auto &[I, P] : llvm::enumerate(Call.Callee->parameters())) {
    QualType T = P->isInvalidDecl() ? QualType() : P->getType();
    const Expr *Written = I < Call.Written.size() ? Call.Written[I] : nullptr;
    Operand Argument;
    if (I < Call.Arguments.size() && !P->isParameterPack())
      Argument = Call.Arguments[I];
    else if (P->hasDefaultArg() && !P->hasUninstantiatedDefaultArg() &&
             !P->hasUnparsedDefaultArg())
      Argument = evaluate(P->getDefaultArg());
    else
      Argument = {Values.unknown(Symbol::Foreign, P->getName(),
                                 "is passed by code out of sight")};

    // Clang converts no argument of a call that it did not resolve.
    if (!T.isNull() && isGlobalClass(T, "dim3") &&
        valueOf(Argument)->is(Datum::Number))
      Argument = {makeDim3(valueOf(Argument))};
    bool ByReference = !T.isNull() && T->isReferenceType();
    Value V = ByReference ? placeOf(Argument) : as(valueOf(Argument), T);
    if (!Top->IsLibrary) {
      Step S;
      S.What = Step::Parameter;
      S.From = V.Trail;
      S.Name = P->getName();
      S.Where = Written ? Written->getExprLoc() : SourceLocation();
      S.Held = ByReference ? nullptr : V.Data;
      S.Argument = Written;
      S.Frame = Top->Id;
      V.Trail = Values.step(S);
    }
    if (!ByReference) {
      V = Mem.allocate(V, P->getName());
      V->Target->IsConst = !T.isNull() && T.isConstQualified();
      Top->Locals.push_back(V->Target);
    }
    Top->Variables->Places[P] = V;
  }
}

Operand Evaluator::enter(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  auto Variables = std::make_unique<Scope>();
  Variables->Outer = Call.Captures;
  Variables->This = Call.This;
  Frame Callee;
  Callee.Call = &Call;
  Callee.Caller = Top;
  Callee.Variables = Variables.get();
  Callee.Id = ++NextFrame;
  Callee.Depth = Top ? Top->Depth + 1 : 0;
  Callee.IsLibrary = isInSystemHeader(F);
  llvm::SaveAndRestore InCallee(Top, &Callee);
  llvm::SaveAndRestore OwnLabels(PassedLabels, decltype(PassedLabels)());
  if (!Callee.IsLibrary)
    Entered.insert(F);

  PathCondition Before = Mem.Now.Path;
  size_t FirstJump = Jumps.size();
  unsigned EndingsBefore = Endings;
  bindParameters(Call);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    initializeMembers(Constructor);
  execute(F->getBody());

  QualType T = F->getReturnType();
  Value Result;
  if (Mem.Now.Live && !T->isVoidType())
    Result = Values.lost(describe(Call.Site), "may return no value");
  Result = land(Jump::Return, Top, Result);
  if (any_of(llvm::drop_begin(Jumps, std::min(FirstJump, Jumps.size())),
             [](const Jump &J) { return J.What != Jump::Throw; }))
    giveUp("the code that leads to it jumps into a branch or a loop");
  if (Endings == EndingsBefore)
    Mem.Now.Path = Before;
  endScope(0, Jumps.size());
  if (Callee.IsCaptured)
    KeptScopes.push_back(std::move(Variables));
  return Result ? Operand{Result, T->isReferenceType()}
                : Operand{Values.zero()};
}

} // namespace launchlint
