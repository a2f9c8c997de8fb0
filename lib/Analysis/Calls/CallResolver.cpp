//===- CallResolver.cpp - Decides how each call is evaluated --------------===//

#include "CallResolver.h"
#include "AST/Classes.h"
#include "ConventionCalls.h"
#include "Engine/GuessedNames.h"
#include "Handles.h"
#include "Models/Models.h"
#include "clang/AST/CXXInheritance.h"

using namespace clang;

namespace launchlint {

/// The type of the object that \p Base, which may be null, names.
static QualType objectType(const Expr *Base, bool IsArrow) {
  QualType T = Base ? Base->IgnoreParenImpCasts()->getType() : QualType();
  if (const CXXMethodDecl *Arrow = IsArrow ? arrowOf(T) : nullptr)
    T = Arrow->getReturnType();
  return IsArrow && !T.isNull() ? T->getPointeeType() : T;
}

Operand CallResolver::evaluateCall(const Expr *Ex, const CallSyntax &Syntax) {
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(Ex)) {
    // The grid, the block, the shared bytes and the stream.
    if (const CallExpr *Sizes = Launch->getConfig())
      E.expectArguments({Sizes->getArgs(), Sizes->getNumArgs()}, 4);
    return evaluateChevrons(Models, Launch);
  }

  Invocation Call;
  Call.Site = Ex;
  Call.IsDiscarded = Ex == E.Discarded;
  if (E.ResultSlot.first == Ex)
    Call.ResultPlace = std::exchange(E.ResultSlot, {}).second;
  Call.Name = Syntax.Name;
  Call.NameLoc = Syntax.NameLoc;
  ArrayRef<const Expr *> Arguments = Syntax.Arguments;
  const Expr *Callee = asWritten(Syntax.Callee);
  const auto *Resolved = dyn_cast<CallExpr>(Ex);
  Value Indirect;

  if (const auto *Member =
          dyn_cast<MemberExpr>(Syntax.Callee->IgnoreParenImpCasts());
      Member && isa<CXXMethodDecl>(Member->getMemberDecl())) {
    Call.This = E.objectOf(Member->getBase(), Member->isArrow());
    Call.ObjectType = objectType(Member->getBase(), Member->isArrow());
    Call.Callee = cast<CXXMethodDecl>(Member->getMemberDecl());
    Call.Name = nameOf(Call.Callee);
    if (!Member->hasQualifier())
      devirtualize(Call);
  } else if (std::optional<MemberSyntax> Member =
                 asUnresolvedMember(Callee, Context)) {
    Call.This = E.objectOf(Member->Base, Member->IsArrow);
    Call.ObjectType = objectType(Member->Base, Member->IsArrow);
  } else if (const auto *F = namedBy<FunctionDecl>(Callee)) {
    Call.Callee = F;
    if (isa<CXXOperatorCallExpr>(Ex) && isa<CXXMethodDecl>(F) &&
        !Arguments.empty()) {
      Call.This = E.placeOf(Arguments.front());
      Call.ObjectType = objectType(Arguments.front(), /*IsArrow=*/false);
      Arguments = Arguments.drop_front();
      devirtualize(Call);
    }
  } else if (const auto *Bound = dyn_cast<BinaryOperator>(Callee);
             Bound && Bound->isPtrMemOp()) {
    Call.This = E.objectOf(Bound->getLHS(), Bound->getOpcode() == BO_PtrMemI);
    Indirect = E.valueOf(Bound->getRHS());
  } else if (!isa<OverloadExpr>(Callee)) {
    Indirect = E.valueOf(Syntax.Callee);
  }
  if (!Call.Callee && Resolved && isa<OverloadExpr>(Callee))
    Call.Callee = Unit.resolveCallee(Resolved);
  // Clang instantiates nothing for the calls in a template's pattern.
  else if (const FunctionDecl *Caller = Stack.Top->Call->Callee;
           Caller && Caller->isDependentContext() && Resolved && Call.Callee &&
           Prog.orPattern(Call.Callee) == Call.Callee)
    Unit.resolveCallee(Resolved);
  if (Call.Callee)
    Call.Callee = representative(Call.Callee);

  bool IsUndeclared =
      !Call.Callee && !Call.Declared && !Call.This &&
      (!Indirect || isa<RecoveryExpr>(Callee) || isUndeclared(Callee));
  E.expectArguments(Arguments, Call.Callee);
  evaluateArguments(Call, Arguments);
  if (!E.isRunning())
    return {Values.zero()};
  size_t Outer = Stack.GivenToMacro.size();
  if (IsUndeclared && !Prog.callsUnseenLauncher(Ex))
    noteUnresolved(Call, Callee);
  Operand Result = Indirect ? call(Indirect, Call) : call(Call);
  Stack.GivenToMacro.truncate(Outer);
  if (Reason Why = whyOverloadIsGuessed(E, Call))
    return {Ops.as(Values.unknown(Symbol::Foreign, describe(Context, Ex), Why),
                   Ex->getType())};
  return Result;
}

void CallResolver::evaluateArguments(Invocation &Call,
                                     ArrayRef<const Expr *> Arguments) {
  bool IsMacro = !Call.Callee && !Call.This && namesMacro(Call.Name);
  for (const Expr *Argument : Arguments) {
    auto Evaluate = [&] { return E.evaluate(Argument); };
    // A statement after a macro's first argument is what the macro may or may
    // not do.
    bool IsAction =
        IsMacro && !Call.Arguments.empty() && isa<CallExpr>(Argument) &&
        Argument->getType()->isVoidType() && !isa<CUDAKernelCallExpr>(Argument);
    Call.Arguments.push_back(
        IsAction ? Flow.branch(Values.flag(Symbol::Lost, Call.Name,
                                           Reason::MayNotRunArgument),
                               Evaluate, [] { return Operand(); })
                 : Evaluate());
    Call.Written.push_back(Argument);
  }
}

/// Has the effects that a call has beyond its arguments when \p Callee did not
/// resolve.
void CallResolver::noteUnresolved(Invocation &Call, const Expr *Callee) {
  // The call may fit one of these in ways that only a missing header shows.
  for (const FunctionDecl *F : candidatesOf(Callee))
    if (E.Start.Runs && !Flow.IsDetached)
      E.noteUnfollowedCall(F);
  // A dispatching macro is given the value to test, and then the name to
  // declare.
  if (namesMacro(Call.Name) && !Call.Written.empty())
    for (const Expr *Argument : drop_begin(Call.Written))
      if (const ValueDecl *D = namedBy(asWritten(Argument)))
        Stack.GivenToMacro.push_back(D);
  Reason Why(Reason::SetByCall, Call.Name);
  if (!Call.IsDiscarded || mayValidate(Call.Name) ||
      Call.Name == "__launchlint_dispatch" ||
      !E.Libraries.functionsNamed(Call.Name).empty() ||
      isToolkitFunction(Call.Name))
    return;
  if (namesMacro(Call.Name)) {
    // One that wraps a call or a block of code does no more than that.
    if (none_of(Call.Written, [&](const Expr *A) {
          return asCall(asWritten(A), Context) ||
                 isa<LambdaExpr, clang::StringLiteral>(asWritten(A));
        }))
      Vars.invalidateUnset(Why);
    return;
  }
  // It may be a member of a base class that is not in sight.
  if (Value This = Stack.Top->Variables->This;
      This && hasUnknownBase(Unit, Stack.Top->Call->Callee) &&
      Mem.load(This)->is(Datum::Aggregate))
    Mem.doubt(This, Symbol::Foreign, Why);
}

/// The class of the object at \p P as virtual calls see it, if that is known.
static const CXXRecordDecl *dynamicClass(Value P, const Frame *Top) {
  if (!P->is(Datum::Pointer))
    return nullptr;
  auto Complete = [](Value Part) {
    return Part->path().take_front(
        Part->path().rend() -
        find_if_not(reverse(Part->path()), llvm::IsaPred<const Decl *>));
  };
  // While a base is built or destroyed, the object is no more than that base.
  for (const Frame *F = Top; F; F = F->Caller)
    if (Value This = F->Call->This;
        isa_and_nonnull<CXXConstructorDecl, CXXDestructorDecl>(
            F->Call->Callee) &&
        This && This->is(Datum::Pointer) && This->Target == P->Target &&
        Complete(This) == Complete(P))
      return cast<CXXMethodDecl>(F->Call->Callee)->getParent();
  return Complete(P).empty() ? P->Target->Class : nullptr;
}

/// Sends a virtual call to its overrider if the object's class is known, and
/// otherwise leaves it with no callee.
void CallResolver::devirtualize(Invocation &Call) {
  const auto *Method = cast<CXXMethodDecl>(Call.Callee);
  if (!Method->isVirtual())
    return;
  Value P = Values.resolve(Call.This);
  const CXXRecordDecl *Class = dynamicClass(P, Stack.Top);
  const CXXMethodDecl *Overrider =
      Class ? Method->getCorrespondingMethodInClass(Class) : nullptr;
  Call.Callee = Overrider;
  if (!Overrider) {
    Call.Declared = Method;
    E.Reach.CalledBlindly.insert(
        Method->getType().getCanonicalType().getTypePtr());
    return;
  }
  // `this` is the part of the object that has the overrider's class.
  const CXXRecordDecl *Wanted = Overrider->getParent()->getCanonicalDecl();
  auto IsAt = [&](const CXXRecordDecl *Base) {
    return !pointsToBase(P) ||
           cast<const Decl *>(P->path().back()) == Base->getCanonicalDecl();
  };
  while (!IsAt(Class))
    P = Values.parentOf(P);
  CXXBasePaths Paths;
  if (Class->getCanonicalDecl() != Wanted &&
      Class->isDerivedFrom(Wanted, Paths))
    for (const CXXBasePathElement &Link : Paths.front())
      P = Values.selectBase(P, Link.Base->getType()->getAsCXXRecordDecl(),
                            Link.Base->isVirtual());
  Call.This = P;
}

Operand CallResolver::call(Value Callee, Invocation &Call) {
  if (Callee->is(Datum::Choice))
    return Flow.branch(
        Values.number(Callee->Scalar, BoolType),
        [&] { return call(Callee->first(), Call); },
        [&] { return call(Callee->second(), Call); });
  Invocation Direct = Call;
  Direct.Callee = nullptr;
  if (Callee->is(Datum::Function)) {
    Direct.Callee = representative(Callee->Callee);
    Direct.Name = nameOf(Direct.Callee);
    if (Direct.This && isa<CXXMethodDecl>(Direct.Callee))
      devirtualize(Direct);
  } else if (Callee->is(Datum::Closure)) {
    Direct.Callee = Callee->Lambda->getCallOperator();
    Direct.Captures = Callee->captures();
  } else {
    // It may be an object that holds pointers.
    Mem.invalidateReachable(Callee, Symbol::Foreign, Reason::SetByCallback);
    if (const auto *Site = dyn_cast_or_null<CallExpr>(Call.Site)) {
      const auto *Bound =
          dyn_cast<BinaryOperator>(asWritten(Site->getCallee()));
      QualType Type = (Bound ? Bound->getRHS() : Site->getCallee())
                          ->getType()
                          ->getPointeeType();
      if (!Type.isNull())
        E.Reach.CalledBlindly.insert(Type.getCanonicalType().getTypePtr());
    }
  }
  return call(Direct);
}

Operand CallResolver::call(Invocation &Call) {
  if (!E.isRunning())
    return {Values.zero()};
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
      Method && Call.This) {
    if (Method->getParent()->isLambda() && !isa<CXXConstructorDecl>(Method)) {
      Value Closure = Mem.load(Call.This);
      // Its conversion to a pointer to a function is the closure itself.
      if (isa<CXXConversionDecl>(Method))
        return {Closure};
      // Its body is then run on stand-ins for what it captured.
      if (!Closure->is(Datum::Closure) && Method->getParent()->capture_size()) {
        Reason Why = Reason::SetByLambda;
        Mem.invalidateReachable(Closure, Symbol::Foreign, Why);
        Mem.Shared.clobber(Keeper::UnseenCode, Why);
      }
      Call.Captures = Closure->captures();
      Call.This = Value();
    } else if ((Method->isCopyAssignmentOperator() ||
                Method->isMoveAssignmentOperator()) &&
               Initializer::copiesValue(Method) && !Call.Arguments.empty()) {
      Stack.assign(Call.This,
                   Inits.copyOrMove(Method, Call.Arguments[0], Call.This),
                   Call.Site->getExprLoc(), isUsersData(Method->getParent()));
      return {Call.This, true};
    }
  }
  if (Call.Callee)
    Call.Callee = Prog.orPattern(Call.Callee);
  std::optional<Operand> Modelled =
      Prog.callsUnseenLauncher(Call.Site) && !hasUserBody(Call.Callee)
          ? launchOutOfSight(Models, Call)
          : ModelHeaders.call(Call);
  if (!Modelled)
    Modelled = applyModel(Models, Call);
  if (!Modelled)
    Modelled = computeAsNamed(Models, Call);
  if (Modelled) {
    Flow.Effects += !Call.Callee || !Call.Callee->isConstexpr();
    return *Modelled;
  }
  std::optional<Operand> Result = Inlining.call(Call);
  if (Result)
    Result = sizeBehindHandle(E, Call, *Result).value_or(*Result);
  Flow.Effects += !Result;
  Call.External = Result ? std::nullopt : Outside.begin(Call);
  if (!Result && !hasUserBody(Call.Callee)) {
    if (readsLaunchError(Call.Name))
      Models.errorIsRead();
    Result = applyConvention(E, Call);
  }
  if (!Result) {
    invalidateResizedHandles(E, Call);
    ++Models.DataVersion;
    Result = Opaque.call(Call);
  }
  if (Call.External)
    Outside.end(Call, *Result);
  if (Call.Callee && Call.Callee->isNoReturn())
    Flow.require(Terms.constant(0));
  return *Result;
}

} // namespace launchlint
