//===- OpaqueCalls.cpp - Calls that are not followed ----------------------===//

#include "OpaqueCalls.h"
#include "Engine/Engine.h"
#include "Engine/LoopRunner.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace launchlint {

/// Unseen code may write this many of the places it was last given later on.
static constexpr unsigned MaxLeaked = 32;

static bool isConstTarget(QualType T) {
  return (T->isPointerType() || T->isReferenceType()) &&
         T->getPointeeType().isConstQualified();
}

void OpaqueCalls::invalidateArguments(const Invocation &Call, bool IsLibrary,
                                      const std::string &Why) {
  const FunctionDecl *F = Call.Callee ? Call.Callee : Call.Declared;
  auto Reach = [&](Value Pointer, bool IsConst) {
    if (!IsConst)
      Mem.invalidate(Pointer, Symbol::Foreign, Why);
    else if (Pointer->is(Datum::Pointer) && !IsLibrary)
      Mem.invalidateReachable(Mem.load(Pointer), Symbol::Foreign, Why);
  };
  if (Call.This) {
    // The sizes of a tensor outlive `t.data_ptr()`, which cannot be told to be
    // const.
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(F);
    Reach(Call.This,
          Method ? (Method->isConst() &&
                    (IsLibrary || !Method->getParent()->hasMutableFields())) ||
                       Method->isStatic()
                 : Mem.load(Call.This)->is(Datum::Unknown));
  }

  for (const auto &[I, Argument] : llvm::enumerate(Call.Arguments)) {
    bool IsDeclared = F && I < F->getNumParams();
    QualType T =
        IsDeclared ? F->getParamDecl(I)->getType() : Call.Written[I]->getType();
    Value V = Mem.valueOf(Argument);
    if (IsDeclared && T->isReferenceType()) {
      Reach(Mem.placeOf(Argument), isConstTarget(T));
    } else if (!T.isNull() && T->isArrayType() && Argument.IsPlace) {
      Reach(Argument.V, Context.getBaseElementType(T).isConstQualified());
    } else if (!T.isNull() && T->isPointerType()) {
      Reach(V, isConstTarget(T));
      if (!IsLibrary && !isConstTarget(T) && V->is(Datum::Pointer))
        Leaked.push_back(V);
      // A graph's copy node writes it whenever the graph is launched.
      if (V->is(Datum::Pointer) && (Call.Name == "make_cudaPitchedPtr" ||
                                    Call.Name.ends_with("MemcpyNode1D")))
        Mem.Managed.push_back(V);
    } else if (!F && !IsLibrary && Argument.IsPlace && !T.isNull() &&
               !T.isConstQualified() &&
               (!V->is(Datum::Unknown) || V->Source->Scalar ||
                V->Source->Meaning.Source == Symbol::Lost)) {
      // It may be taken by reference, or the callee may be a macro.
      Reach(Argument.V, false);
    } else if (!V->is(Datum::Closure)) {
      Mem.invalidateReachable(V, Symbol::Foreign, Why);
    }
  }
}

/// Runs the lambdas among the arguments, as `AT_DISPATCH_ALL_TYPES` would.
void OpaqueCalls::runCallbacks(const Invocation &Call) {
  for (Operand Argument : Call.Arguments)
    forEachPart(Mem.valueOf(Argument), [&](Value Part) {
      if (Part->is(Datum::Function) && Prog.info(Part->Callee).Launches)
        E.Reach.Escaped.insert(representative(Part->Callee));
      if (Part->is(Datum::Function))
        E.Kernels.kernelEscapes(Part->Callee, Call.Name);
      if (!Part->is(Datum::Closure))
        return;
      Invocation Callback;
      Callback.Site = Call.Site;
      Callback.Callee = Part->Lambda->getCallOperator();
      Callback.Captures = Part->captures();
      repeat(E, [&] { E.Calls.call(Callback); });
    });
}

Operand OpaqueCalls::call(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee ? Call.Callee : Call.Declared;
  bool HasBody = hasUserBody(Call.Callee);

  std::string Name = Call.Name.empty() ? describe(Context, Call.Site, "a call")
                                       : Call.Name.str();
  bool IsLibrary =
      (F && isInSystemHeader(F)) || Conventions::isToolkitFunction(Call.Name);
  Value Result = Values.unknown(HasBody ? Symbol::Lost : Symbol::Foreign,
                                describe(Context, Call.Site, Name + "(...)"),
                                HasBody ? "was not followed, to bound the work"
                                        : "is computed by code out of sight");
  SmallVector<Value> Arguments;
  for (Operand O : Call.Arguments)
    Arguments.push_back(Mem.valueOf(O));
  if (Call.This)
    Arguments.push_back(Call.This);
  bool Deep = HasBody || Conventions::mayJudgeSizes(Call.Name);
  // A library's status or pointer is no verdict on a launch, but its arithmetic
  // may be part of one.
  bool IsArithmetic = F && F->getReturnType()->isArithmeticType() &&
                      !F->getReturnType()->isEnumeralType() &&
                      !F->isVariadic() &&
                      none_of(F->parameters(),
                              [](const ParmVarDecl *P) {
                                return P->getType()->isPointerType();
                              }) &&
                      !Conventions::isToolkitFunction(Call.Name);
  if (IsLibrary ? IsArithmetic : !F || !F->getReturnType()->isPointerType())
    for (Value V : Arguments)
      E.Tests.add(Result->Source->Meaning.Family, V, Deep);

  if (!IsLibrary) {
    bool TakesCondition = any_of(Arguments, [](Value V) {
      return V->is(Datum::Number) && V->Type == BoolType && V.Trail &&
             V.Trail->What == Step::Computation;
    });
    if (HasBody ? Prog.info(F).MayLeave
                : Conventions::mayValidate(Call.Name) || TakesCondition)
      E.Flow.requireOpaque(Arguments, Name, Deep);
    bool SaysFatal = any_of(Call.Written, [&](const Expr *A) {
      return shortTextOf(A, Context) == "FATAL";
    });
    if (HasBody ? Prog.info(F).MayLeave
                : Conventions::mayFail(Call.Name) || SaysFatal)
      E.Flow.requireOpaque(E.Flow.Deciding, Name, /*Deep=*/false);
    if (HasBody && E.Start.Runs && Prog.info(F).Launches)
      E.Reach.Escaped.insert(F);
    UnseenCodeRan = true;
    Mem.disturb();
  }

  std::string Why = "may be set by '" + Name + "'";
  runCallbacks(Call);
  if (!IsLibrary) {
    for (Value Place : ArrayRef(Leaked).take_back(MaxLeaked))
      if (!Place->Target->OutOfScope && !Mem.load(Place)->is(Datum::Unknown))
        Mem.invalidate(Place, Symbol::Foreign, Why);
    E.Globals.invalidateGlobals(Why, /*StaticLocalsToo=*/HasBody);
  }
  invalidateArguments(Call, IsLibrary, Why);

  E.Flow.Throwers += !(F ? F->isExternC() : IsLibrary);
  if (F && F->getReturnType()->isReferenceType())
    return {Mem.allocate(Result), true};
  return {F ? Ops.as(Result, F->getReturnType()) : Result};
}

} // namespace launchlint
