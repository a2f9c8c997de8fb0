//===- Unseen.cpp - Calls that are not followed ---------------------------===//

#include "Evaluator.h"
#include "Recorder.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace launchlint {

/// Unseen code may write this many of the places it was last given later on.
static constexpr unsigned MaxLeaked = 32;

/// Relates `t.numel()` to `t.size(i)`, since people check one and use the
/// other.
static void relateToCount(Evaluator &E, Origin &Object) {
  Origin *Count = Object.Parts.lookup(E.key("numel")),
         *Sizes = Object.Parts.lookup(E.key("size"));
  if (!Count || !Count->Scalar || !Sizes)
    return;
  SmallVector<const Term *> Known;
  for (const auto &Part : Sizes->Parts)
    if (Part.second->Scalar)
      Known.push_back(Part.second->Scalar);
  sort(Known, [](const Term *A, const Term *B) { return A->Id < B->Id; });
  TermFactory &Terms = E.Terms;
  const Term *Holds = Terms.constant(1), *N = Count->Scalar;
  for (const Term *Size : Known)
    Holds =
        Terms.both(Holds, Terms.ite(Terms.truth(Size), Terms.lessEqual(Size, N),
                                    Terms.negate(Terms.truth(N))));
  N->Unknown->Constraint = Holds;
}

/// Answers a call that only reads a part of an unknown object. Equal calls give
/// equal values.
std::optional<Operand> Evaluator::callGetter(const Invocation &Call) {
  bool IsSize = Names.isSizeGetter(Call.Name);
  bool IsFree = !Call.This && IsSize && !Call.Arguments.empty();
  bool KeepsShape = !Call.Callee && Conventions::keepsShape(Call.Name);
  if (!IsFree &&
      !(Call.This && (IsSize || KeepsShape ||
                      (!Call.Callee && Conventions::isAccessor(Call.Name)))))
    return std::nullopt;
  Value Whole = IsFree ? valueOf(Call.Arguments.front()) : Mem.load(Call.This);
  if (IsFree && Call.Written.front()->getType()->isPointerType())
    Whole = Mem.load(Whole);
  if (!Whole->is(Datum::Unknown))
    return std::nullopt;
  if (KeepsShape)
    return Operand{Whole};

  // `t.sizes()[0]` is `t.size(0)`.
  StringRef Canonical = Conventions::countsElements(Call.Name) ? "numel"
                        : Call.Name == "sizes"                 ? "size"
                                                               : Call.Name;
  ArrayRef<Operand> Arguments = ArrayRef(Call.Arguments).drop_front(IsFree);
  const std::string &Owner = Whole->Source->Meaning.Name;
  std::string Prefix = IsFree ? (Call.Name + "(" + Owner).str()
                              : (Owner +
                                 (Owner.empty()                  ? ""
                                  : Whole->Source->BehindPointer ? "->"
                                                                 : ".") +
                                 Call.Name + "(")
                                    .str();
  Origin *Part = Values.part(Whole->Source, key(Canonical), Prefix + ")");
  for (Operand Argument : Arguments) {
    const Term *Index = Values.toNumber(valueOf(Argument))->Scalar;
    Prefix += (Prefix.back() == '(' ? "" : ", ") + toString(Index);
    Part = Values.part(Part, Index, Prefix + ")");
  }
  Value Result = Values.unknown(Part);
  if (Call.Callee)
    Result = as(Result, Call.Callee->getReturnType());
  else if (IsSize && (!Arguments.empty() || Canonical == "numel"))
    Result = Values.toNumber(Result);
  relateToCount(*this, *Whole->Source);
  return Operand{Result};
}

/// Applies a call such as `TORCH_CHECK(n <= 65535, "...")`, if it is one.
bool Evaluator::applyCheck(const Invocation &Call) {
  if (Call.Callee || Call.This || !Names.isCheck(Call.Name))
    return false;
  SmallVector<Value> Arguments;
  for (Operand O : Call.Arguments)
    Arguments.push_back(valueOf(O));

  auto Relation = llvm::StringSwitch<std::optional<BinaryOperatorKind>>(
                      Call.Name.rsplit('_').second)
                      .Case("EQ", BO_EQ)
                      .Case("NE", BO_NE)
                      .Case("LT", BO_LT)
                      .Case("LE", BO_LE)
                      .Case("GT", BO_GT)
                      .Case("GE", BO_GE)
                      .Default(std::nullopt);
  auto IsScalar = [](Value V) {
    return V->is(Datum::Number) || V->is(Datum::Unknown);
  };
  if (Relation && Arguments.size() >= 2 && IsScalar(Arguments[0]) &&
      IsScalar(Arguments[1])) {
    balance(Arguments[0], Arguments[1]);
    noteComparison(Arguments[0], Arguments[1]);
    require(arithmetic(*Relation, Arguments[0], Arguments[1])->Scalar);
    return true;
  }

  // `CHECK_FALSE(c)` and `ASSERT_NOT(c)` mean the opposite, or so one supposes.
  bool IsPlain = none_of(
      std::initializer_list<StringRef>{"false", "not", "_if", "warn"},
      [&](StringRef Word) { return Call.Name.contains_insensitive(Word); });
  for (const auto &[V, Written] :
       zip(ArrayRef(Arguments).take_front(IsPlain ? 2 : 0), Call.Written)) {
    if (!V->is(Datum::Number))
      continue;
    const auto *Enum = Written->getType()->getAs<EnumType>();
    bool IsStatus = Enum && is_contained({"cudaError", "cudaError_enum"},
                                         nameOf(Enum->getDecl()));
    if (!IsStatus && !(V->Type == BoolType))
      break;
    require(IsStatus ? Terms.negate(Values.truth(V)) : Values.truth(V));
    return true;
  }
  // The condition is out of sight, and so is a status that must be zero.
  if (IsPlain && !Arguments.empty() && Arguments[0]->is(Datum::Unknown) &&
      Call.Written[0]->isTypeDependent() &&
      asCall(asWritten(Call.Written[0]), Context)) {
    require(Values.truth(Arguments[0]));
    return true;
  }
  requireOpaque(ArrayRef(Arguments).take_front(IsPlain ? 2 : 1), Call.Name,
                Conventions::mayJudgeSizes(Call.Name));
  return true;
}

static bool isConstTarget(QualType T) {
  return (T->isPointerType() || T->isReferenceType()) &&
         T->getPointeeType().isConstQualified();
}

void Evaluator::forgetArguments(const Invocation &Call, bool IsLibrary,
                                const std::string &Why) {
  const FunctionDecl *F = Call.Callee ? Call.Callee : Call.Declared;
  auto Reach = [&](Value Pointer, bool IsConst) {
    if (!IsConst)
      Mem.forget(Pointer, Symbol::Foreign, Why);
    else if (Pointer->is(Datum::Pointer) && !IsLibrary)
      Mem.forgetReachable(Mem.load(Pointer), Symbol::Foreign, Why);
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
    Value V = valueOf(Argument);
    if (IsDeclared && T->isReferenceType()) {
      Reach(placeOf(Argument), isConstTarget(T));
    } else if (!T.isNull() && T->isArrayType() && Argument.IsPlace) {
      Reach(Argument.V, Context.getBaseElementType(T).isConstQualified());
    } else if (!T.isNull() && T->isPointerType()) {
      Reach(V, isConstTarget(T));
      if (!IsLibrary && !isConstTarget(T) && V->is(Datum::Pointer))
        Leaked.push_back(V);
      // A graph's copy node writes it whenever the graph is launched.
      if (V->is(Datum::Pointer) && (Call.Name == "make_cudaPitchedPtr" ||
                                    Call.Name.ends_with("MemcpyNode1D")))
        Managed.push_back(V);
    } else if (!F && !IsLibrary && Argument.IsPlace && !T.isNull() &&
               !T.isConstQualified() &&
               (!V->is(Datum::Unknown) || V->Source->Scalar ||
                V->Source->Meaning.Source == Symbol::Lost)) {
      // It may be taken by reference, or the callee may be a macro.
      Reach(Argument.V, false);
    } else if (!V->is(Datum::Closure)) {
      Mem.forgetReachable(V, Symbol::Foreign, Why);
    }
  }
}

/// Runs the lambdas among the arguments, as `AT_DISPATCH_ALL_TYPES` would.
void Evaluator::runCallbacks(const Invocation &Call) {
  for (Operand Argument : Call.Arguments)
    forEachPart(valueOf(Argument), [&](Value Part) {
      if (Part->is(Datum::Function) && Prog.info(Part->Callee).Launches)
        Escaped.insert(representative(Part->Callee));
      if (Part->is(Datum::Function))
        Record->kernelEscapes(Part->Callee, Call.Name);
      if (!Part->is(Datum::Closure))
        return;
      Invocation Callback;
      Callback.Site = Call.Site;
      Callback.Callee = Part->Lambda->getCallOperator();
      Callback.Captures = Part->captures();
      repeat([&] { call(Callback); });
    });
}

Operand Evaluator::callUnseen(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee ? Call.Callee : Call.Declared;
  ++Effects;
  bool HasBody =
      Call.Callee && Call.Callee->getBody() && !isInSystemHeader(Call.Callee);
  if (!HasBody) {
    if (Conventions::readsLaunchError(Call.Name))
      Record->errorIsRead();
    if (std::optional<Operand> Part = callGetter(Call))
      return *Part;
    if (applyCheck(Call))
      return {Values.unknown(Symbol::Foreign, Call.Name,
                             "is not declared in sight")};
  }

  std::string Name =
      Call.Name.empty() ? describe(Call.Site, "a call") : Call.Name.str();
  bool IsLibrary =
      (F && isInSystemHeader(F)) || Conventions::isToolkitFunction(Call.Name);
  Value Result = Values.unknown(HasBody ? Symbol::Lost : Symbol::Foreign,
                                describe(Call.Site, Name + "(...)"),
                                HasBody ? "was not followed, to bound the work"
                                        : "is computed by code out of sight");
  SmallVector<Value> Arguments;
  for (Operand O : Call.Arguments)
    Arguments.push_back(valueOf(O));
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
      Tests.add(Result->Source->Meaning.Family, V, Deep);

  if (!IsLibrary) {
    bool TakesCondition = any_of(Arguments, [](Value V) {
      return V->is(Datum::Number) && V->Type == BoolType && V.Trail &&
             V.Trail->What == Step::Computation;
    });
    if (HasBody ? Prog.info(F).MayLeave
                : Conventions::mayValidate(Call.Name) || TakesCondition)
      requireOpaque(Arguments, Name, Deep);
    bool SaysFatal = any_of(Call.Written, [&](const Expr *A) {
      return shortTextOf(A, Context) == "FATAL";
    });
    if (HasBody ? Prog.info(F).MayLeave
                : Conventions::mayFail(Call.Name) || SaysFatal)
      requireOpaque(Deciding, Name, /*Deep=*/false);
    if (HasBody && Current.Runs && Prog.info(F).Launches)
      Escaped.insert(F);
    UnseenCodeRan = true;
    Mem.disturb();
  }

  std::string Why = "may be set by '" + Name + "'";
  runCallbacks(Call);
  if (!IsLibrary) {
    for (Value Place : ArrayRef(Leaked).take_back(MaxLeaked))
      if (!Place->Target->OutOfScope && !Mem.load(Place)->is(Datum::Unknown))
        Mem.forget(Place, Symbol::Foreign, Why);
    forgetGlobals(Why, /*StaticLocalsToo=*/HasBody);
  }
  forgetArguments(Call, IsLibrary, Why);

  Throwers += !(F ? F->isExternC() : IsLibrary);
  if (F && F->getReturnType()->isReferenceType())
    return {Mem.allocate(Result), true};
  return {F ? as(Result, F->getReturnType()) : Result};
}

} // namespace launchlint
