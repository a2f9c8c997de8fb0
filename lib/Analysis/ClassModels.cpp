//===- ClassModels.cpp - Containers, callables and placeholders -----------===//

#include "Models.h"

using namespace clang;

namespace launchlint {

using Result = std::optional<Operand>;

static Result constructVector(Evaluator &E, const Invocation &Call) {
  Value Size = E.Values.integer(0, SizeType);
  Value Elements = E.Values.unknown(Symbol::Foreign, E.Mem.nameOf(Call.This),
                                    "is an element of a vector");
  QualType First = Call.Arguments.empty()
                       ? QualType()
                       : Call.Callee->getParamDecl(0)->getType();
  if (!First.isNull() && First->isIntegerType()) {
    Size = E.Values.toNumber(E.valueOf(Call.Arguments[0]), SizeType);
  } else if (!First.isNull()) {
    Value List = E.valueOf(Call.Arguments[0]);
    if (nameOf(First->getAsCXXRecordDecl()) != "initializer_list" ||
        List->parts().size() != 2 ||
        !List->parts()[0].second->is(Datum::Pointer) ||
        !List->parts()[1].second->is(Datum::Number))
      return std::nullopt;
    Value Start = List->parts()[0].second;
    Elements =
        E.Mem.load(E.Values.pointer(Start->Target, Start->path().drop_back()));
    Size = List->parts()[1].second;
  }
  E.Mem.store(Call.This, E.Values.with(Elements, E.key("size"), Size));
  return Operand{E.Values.zero()};
}

/// An iterator over a vector of known length is held as a pointer.
static Result vectorIterator(Evaluator &E, const Invocation &Call) {
  Value Size = E.field(E.Mem.load(Call.This), "size");
  if (!Size->is(Datum::Number) || !Size->Scalar->isConstant())
    return std::nullopt;
  return Operand{E.Values.select(
      Call.This,
      E.Values.index(Call.Name == "end" ? Size->Scalar->value() : 0))};
}

/// What a range-based `for` does with an iterator that is held as a pointer.
static Result iterator(Evaluator &E, const Invocation &Call) {
  if (!Call.This && Call.Arguments.size() != 2)
    return std::nullopt;
  Value At = Call.This ? E.Mem.load(Call.This) : E.valueOf(Call.Arguments[0]);
  if (!At->is(Datum::Pointer))
    return std::nullopt;
  OverloadedOperatorKind Operator = Call.Callee->getOverloadedOperator();
  if (Call.This && Call.Arguments.empty() && Operator == OO_Star)
    return Operand{At, true};
  if (Call.This && Call.Arguments.empty() && Operator == OO_PlusPlus) {
    E.Mem.store(Call.This, E.offset(At, E.Values.integer(1)));
    return Operand{Call.This, true};
  }
  if (!Call.This && Operator == OO_ExclaimEqual)
    return Operand{E.Values.number(
        E.Terms.negate(E.samePointer(At, E.valueOf(Call.Arguments[1]))),
        BoolType)};
  return std::nullopt;
}

static Result vector(Evaluator &E, const Invocation &Call) {
  if (isa<CXXConstructorDecl>(Call.Callee))
    return constructVector(E, Call);
  if (Call.Name == "at" || Call.Callee->getOverloadedOperator() == OO_Subscript)
    return Operand{
        E.Values.select(
            Call.This, E.Values.toNumber(E.valueOf(Call.Arguments[0]))->Scalar),
        true};
  if (Call.Name == "front")
    return Operand{E.Values.select(Call.This, E.Values.index(0)), true};
  if (Call.Name == "begin" || Call.Name == "end")
    return vectorIterator(E, Call);
  if (Call.Name != "size" && Call.Name != "empty")
    return std::nullopt;
  Value Whole = E.Mem.load(Call.This);
  if (Whole->is(Datum::Unknown))
    E.Values.part(Whole->Source, E.key("size"),
                  Whole->Source->Meaning.Name + ".size()");
  Value Size = E.Values.toNumber(E.field(Whole, "size"), SizeType);
  return Operand{Call.Name == "size"
                     ? Size
                     : E.arithmetic(BO_EQ, Size, E.Values.integer(0))};
}

/// A `std::function` is held as the callable that it wraps.
static Result function(Evaluator &E, const Invocation &Call) {
  OverloadedOperatorKind Operator = Call.Callee->getOverloadedOperator();
  if (Operator == OO_Call) {
    Invocation Inner = Call;
    return E.call(E.Mem.load(Call.This), Inner);
  }
  if (Call.Arguments.size() != 1 ||
      (Operator != OO_Equal && !isa<CXXConstructorDecl>(Call.Callee)))
    return std::nullopt;
  E.Mem.store(Call.This, E.valueOf(Call.Arguments[0]));
  return Operand{Call.This, true};
}

/// Smart pointers, and classes that only stand in for ones that did not
/// resolve: an unknown one is taken as the number, pointer or array that it is
/// used as.
static Result handle(Evaluator &E, const Invocation &Call, bool IsPlaceholder) {
  Value Self = E.Mem.load(Call.This);
  if (!Self->is(Datum::Unknown))
    return std::nullopt;
  OverloadedOperatorKind Operator = Call.Callee->getOverloadedOperator();
  if (Operator == OO_Arrow || Call.Name == "get")
    return Operand{Self};
  if (Operator == OO_Star && Call.Arguments.empty())
    return Operand{Self, true};
  if (!IsPlaceholder)
    return std::nullopt;
  if (isa<CXXConversionDecl>(Call.Callee))
    return Operand{E.as(Self, Call.Callee->getReturnType())};
  if (Operator == OO_Subscript)
    return Operand{
        E.Values.select(
            Call.This, E.Values.toNumber(E.valueOf(Call.Arguments[0]))->Scalar),
        true};
  if (isa<CXXConstructorDecl>(Call.Callee) && Call.Arguments.size() == 1)
    if (Value From = E.valueOf(Call.Arguments[0]); From->is(Datum::Unknown)) {
      E.Mem.store(Call.This, From);
      return Operand{E.Values.zero()};
    }
  return std::nullopt;
}

std::optional<Operand> applyClassModel(Evaluator &E, const Invocation &Call) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee);
  QualType Operated =
      Method && Method->isInstance() ? Method->getFunctionObjectParameterType()
      : Call.Callee->param_empty()
          ? QualType()
          : Call.Callee->getParamDecl(0)->getType().getNonReferenceType();
  if (!Operated.isNull() &&
      nameOf(Operated->getAsCXXRecordDecl()) == "__normal_iterator")
    return iterator(E, Call);
  if (!Method || !Call.This || Method->isStatic())
    return std::nullopt;
  const CXXRecordDecl *Class = Method->getParent();
  QualType Type = Method->getFunctionObjectParameterType();
  if (!Method->getBody() && E.Unit.isPlaceholder(Type) &&
      isInSystemHeader(Method))
    return handle(E, Call, /*IsPlaceholder=*/true);
  if (isa<CXXConstructorDecl>(Method) && isGlobalClass(Type, "dim3") &&
      Call.Arguments.size() == 3 && isInSystemHeader(Method)) {
    E.Mem.store(Call.This, E.makeDim3({E.valueOf(Call.Arguments[0]),
                                       E.valueOf(Call.Arguments[1]),
                                       E.valueOf(Call.Arguments[2])}));
    return Operand{E.Values.zero()};
  }
  if (!Class->isInStdNamespace())
    return std::nullopt;
  StringRef Name = nameOf(Class);
  if (Name == "vector")
    return vector(E, Call);
  if (Name == "function")
    return function(E, Call);
  if (Name.contains("unique_ptr") || Name.contains("shared_ptr"))
    return handle(E, Call, /*IsPlaceholder=*/false);
  return std::nullopt;
}

} // namespace launchlint
