//===- CallResolver.cpp - Decides how each call is evaluated --------------===//

#include "CallResolver.h"
#include "ConventionCalls.h"
#include "Engine/Engine.h"
#include "Models/Models.h"

using namespace clang;

namespace launchlint {

Operand CallResolver::evaluateCall(const Expr *Ex, const CallSyntax &Syntax) {
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(Ex))
    return evaluateChevrons(E.Models, Launch);

  Invocation Call;
  Call.Site = Ex;
  Call.Name = Syntax.Name;
  Call.NameLoc = Syntax.NameLoc;
  ArrayRef<const Expr *> Arguments = Syntax.Arguments;
  const Expr *Callee = asWritten(Syntax.Callee);
  const auto *Resolved = dyn_cast<CallExpr>(Ex);
  Value Indirect;

  if (const auto *Member =
          dyn_cast<MemberExpr>(Syntax.Callee->IgnoreParenImpCasts());
      Member && isa<CXXMethodDecl>(Member->getMemberDecl())) {
    Call.This = Member->isArrow() ? E.Exprs.valueOf(Member->getBase())
                                  : E.Exprs.placeOf(Member->getBase());
    Call.Callee = cast<CXXMethodDecl>(Member->getMemberDecl());
    Call.Name = nameOf(Call.Callee);
    if (!Member->hasQualifier())
      devirtualize(Call);
  } else if (std::optional<MemberSyntax> Member =
                 asUnresolvedMember(Callee, Context)) {
    Call.This = !Member->Base     ? E.Stack.thisPointer()
                : Member->IsArrow ? E.Exprs.valueOf(Member->Base)
                                  : E.Exprs.placeOf(Member->Base);
  } else if (const auto *Ref = dyn_cast<DeclRefExpr>(Callee);
             Ref && isa<FunctionDecl>(Ref->getDecl())) {
    Call.Callee = cast<FunctionDecl>(Ref->getDecl());
    const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee);
    if (isa<CXXOperatorCallExpr>(Ex) && Method && !Arguments.empty()) {
      Call.This = E.Exprs.placeOf(Arguments.front());
      Arguments = Arguments.drop_front();
      devirtualize(Call);
    }
  } else if (!isa<OverloadExpr>(Callee)) {
    Indirect = E.Exprs.valueOf(Syntax.Callee);
  }
  if (!Call.Callee && Resolved && isa<OverloadExpr>(Callee))
    Call.Callee = Unit.resolveCallee(Resolved);
  if (Call.Callee)
    Call.Callee = representative(Call.Callee);

  for (const Expr *Argument : Arguments) {
    Call.Arguments.push_back(E.Exprs.evaluate(Argument));
    Call.Written.push_back(Argument);
  }
  if (!E.isRunning())
    return {Values.zero()};
  return Indirect ? call(Indirect, Call) : call(Call);
}

/// Sends a virtual call to its overrider if the object's class is known, and
/// otherwise leaves it with no callee.
void CallResolver::devirtualize(Invocation &Call) {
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
    E.Reach.CalledBlindly.insert(
        Method->getType().getCanonicalType().getTypePtr());
    return;
  }
  // `this` is the part of the object that has the overrider's class.
  ArrayRef<Key> Path = P->path();
  while (!Path.empty() && cast<const Decl *>(Path.back()) !=
                              Overrider->getParent()->getCanonicalDecl())
    Path = Path.drop_back();
  Call.This = Values.pointer(P->Target, Path);
}

Operand CallResolver::call(Value Callee, Invocation &Call) {
  if (Callee->is(Datum::Choice))
    return E.Flow.branch(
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
      E.Reach.CalledBlindly.insert(Type.getCanonicalType().getTypePtr());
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
      Call.Captures = Closure->captures();
      Call.This = Value();
    } else if ((Method->isCopyAssignmentOperator() ||
                Method->isMoveAssignmentOperator()) &&
               (!Method->isUserProvided() || isInSystemHeader(Method))) {
      E.Stack.assign(Call.This, Mem.valueOf(Call.Arguments[0]),
                     Call.Site->getExprLoc());
      return {Call.This, true};
    }
  }
  if (std::optional<Operand> Modelled = applyModel(E.Models, Call)) {
    E.Bodies.Effects += !Call.Callee || !Call.Callee->isConstexpr();
    return *Modelled;
  }
  std::optional<Operand> Result = E.Bodies.call(Call);
  E.Bodies.Effects += !Result;
  if (!Result)
    Result = applyConvention(E, Call);
  if (!Result)
    Result = E.Opaque.call(Call);
  if (Call.Callee && Call.Callee->isNoReturn())
    E.Flow.require(Terms.constant(0));
  return *Result;
}

} // namespace launchlint
