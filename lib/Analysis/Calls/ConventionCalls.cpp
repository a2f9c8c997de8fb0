//===- ConventionCalls.cpp - Calls known by their names -------------------===//

#include "ConventionCalls.h"
#include "AST/Classes.h"
#include "ModelCalls.h"
#include "Models/Extents.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace launchlint {

/// Answers a call that only reads a part of an unknown object. Equal calls give
/// equal values.
static std::optional<Operand> callGetter(WalkState &E, const Invocation &Call) {
  // `image.width(640)` is a setter.
  if (Call.IsDiscarded)
    return std::nullopt;
  // `set.count(key)` is a search.
  if (Call.This && Call.Callee && isInSystemHeader(Call.Callee) &&
      !Call.Arguments.empty())
    return std::nullopt;
  bool IsSize =
      E.Convention.isSizeGetter(Call.Name) ||
      (hasUserBody(Call.Callee) && E.Convention.isSizeField(Call.Name));
  bool IsFree = !Call.This && IsSize && !Call.Arguments.empty();
  bool KeepsShape = !Call.Callee && keepsShape(Call.Name);
  if (!IsFree && !(Call.This && (IsSize || KeepsShape ||
                                 (!Call.Callee && namesAccessor(Call.Name)))))
    return std::nullopt;
  Value Whole = IsFree ? E.Mem.valueOf(Call.Arguments.front())
                : E.Libraries.classFor(classOf(Call.ObjectType))
                    ? E.Mem.load(completeObject(E.Values, Call.This))
                    : E.Mem.load(Call.This);
  if (IsFree && Call.Written.front()->getType()->isPointerType())
    Whole = E.Mem.load(Whole);
  if (!Whole->is(Datum::Unknown))
    return std::nullopt;
  if (KeepsShape)
    return Operand{Whole};

  if (Call.Name == "sizes") {
    if (Value Sizes = madePart(Whole, E.Values.key("size")))
      return Operand{Sizes};
    if (Value Original = madeFrom(Whole); Original->is(Datum::Unknown))
      Whole = Original;
  }
  // `t.sizes()[0]` is `t.size(0)`.
  StringRef Canonical = countsElements(Call.Name) ? "numel"
                        : Call.Name == "sizes"    ? "size"
                                                  : Call.Name;
  ArrayRef<Operand> Arguments = ArrayRef(Call.Arguments).drop_front(IsFree);
  // `extent<0>()` is not `extent<1>()`.
  StringRef Instance = argumentsAfter(Call.NameLoc, E.Context);
  std::string Prefix =
      IsFree ? (Call.Name + Instance + "(" + Whole->Source->Meaning.Name).str()
             : Whole->Source->nameOf(Call.Name + Instance + "(");
  Origin *Part = E.Values.part(
      Whole->Source, E.Values.key((Canonical + Instance).str()), Prefix + ")");
  Part->IsGetter = true;
  Part->IsExtents |= Call.Name == "sizes";
  for (Operand Argument : Arguments) {
    const Term *Index = E.Values.toNumber(E.Mem.valueOf(Argument))->Scalar;
    Prefix += (Prefix.back() == '(' ? "" : ", ") + toString(Index);
    Part = E.Values.part(Part, Index, Prefix + ")");
  }
  Part->IsGetter = true;
  Value Result = E.Values.unknown(Part);
  // That it gives what it gave before is only supposed.
  if (Part->Scalar)
    Result = E.Values.guessed(Result);
  if (const FunctionDecl *F = Call.declaration())
    Result = E.Ops.as(Result, F->getReturnType());
  else if (IsSize && (!Arguments.empty() || Canonical == "numel"))
    Result = E.Values.toNumber(Result);
  relateExtents(E.Terms, E.Values, *Whole->Source);
  return Operand{Result};
}

/// Applies a call such as `TORCH_CHECK(n <= 65535, "...")`, if it is one.
static bool applyCheck(WalkState &E, const Invocation &Call) {
  if (Call.Callee || Call.This || !E.Convention.isCheck(Call.Name))
    return false;
  SmallVector<Value, 4> Arguments = Call.argumentValues(E.Mem);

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
    E.Ops.balance(Arguments[0], Arguments[1]);
    E.Tests.noteComparison(Arguments[0], Arguments[1]);
    E.Flow.suppose(
        E.Ops.arithmetic(*Relation, Arguments[0], Arguments[1])->Scalar,
        Call.Name);
    return true;
  }

  bool IsPlain = !mayBeInvertedCheck(Call.Name);
  for (const auto &[V, Written] :
       zip(ArrayRef(Arguments).take_front(2), Call.Written)) {
    if (!V->is(Datum::Number))
      continue;
    const auto *Enum = Written->getType()->getAs<EnumType>();
    bool IsStatus = Enum && is_contained({"cudaError", "cudaError_enum"},
                                         nameOf(Enum->getDecl()));
    bool IsCondition = IsPlain && V->Type == BoolType &&
                       (!V->Scalar->isConstant() || namesAssertion(Call.Name));
    if (!IsStatus && !IsCondition)
      break;
    const Term *Holds = E.Values.truth(V);
    E.Flow.suppose(IsStatus ? E.Terms.negate(Holds) : Holds, Call.Name);
    return true;
  }
  // The condition is out of sight, and so is a status that must be zero.
  if (IsPlain && !Arguments.empty() && Arguments[0]->is(Datum::Unknown) &&
      Call.Written[0]->isTypeDependent() &&
      asCall(asWritten(Call.Written[0]), E.Context)) {
    E.Flow.suppose(E.Values.truth(Arguments[0]), Call.Name);
    return true;
  }
  // A function, or a macro that is given a pointer, may repair what it checks.
  if (!namesAssertion(Call.Name) ||
      (!Arguments.empty() && Arguments[0]->is(Datum::Pointer)))
    return false;
  E.Flow.mayThrow();
  E.Flow.requireOpaque(ArrayRef(Arguments).take_front(2), Call.Name,
                       mayJudgeSizes(Call.Name));
  return true;
}

std::optional<Operand> sizeBehindHandle(WalkState &E, const Invocation &Call,
                                        Operand Result) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  if (!Method || !Method->isConst() || !Call.This || !E.isRunning() ||
      !Method->getReturnType()->isIntegerType() ||
      !E.Convention.isSizeField(Call.Name))
    return std::nullopt;
  const Term *Size = E.Values.toNumber(E.Mem.valueOf(Result))->Scalar;
  const Origin *O = Size->Opaque ? E.Values.originOf(unwrapped(Size)) : nullptr;
  Value Object = E.Mem.load(Call.This);
  if (!O || !O->Parent || !O->Parent->Meaning.Why.is(Reason::SetByItsClass) ||
      !Object->is(Datum::Unknown) || Object->Source->Meaning.isOpaque())
    return std::nullopt;
  return callGetter(E, Call);
}

std::optional<Operand> applyConvention(WalkState &E, const Invocation &Call) {
  if (std::optional<Operand> Part = callGetter(E, Call))
    return Part;
  if (applyCheck(E, Call))
    return Operand{
        E.Values.unknown(Symbol::Foreign, Call.Name, Reason::Undeclared)};
  return std::nullopt;
}

} // namespace launchlint
