//===- ClassModels.cpp - Containers, callables and placeholders -----------===//

#include "AST/Classes.h"
#include "Calls/ModelCalls.h"
#include "Models.h"

using namespace clang;

namespace launchlint {

static ModelResult constructVector(ModelContext &C, const Invocation &Call) {
  Value Size = C.Values.integer(0, SizeType);
  Value Elements = C.Values.unknown(Symbol::Foreign, C.Mem.nameOf(Call.This),
                                    Reason::InVector);
  QualType First = Call.Arguments.empty()
                       ? QualType()
                       : Call.Callee->getParamDecl(0)->getType();
  if (!First.isNull() && First->isIntegerType()) {
    Size = C.Values.toNumber(C.argument(Call, 0), SizeType);
    if (Call.Arguments.size() > 1)
      C.Values.forget(C.argument(Call, 1));
    C.mayThrow();
  } else if (!First.isNull()) {
    Value List = C.argument(Call, 0);
    if (nameOf(First->getAsCXXRecordDecl()) != "initializer_list" ||
        List->parts().size() != 2 ||
        !List->parts()[0].second->is(Datum::Pointer) ||
        !List->parts()[1].second->is(Datum::Number))
      return std::nullopt;
    Value Start = List->parts()[0].second;
    Elements = C.Mem.load(C.Values.parentOf(Start));
    Size = List->parts()[1].second;
  }
  C.Mem.store(Call.This, C.Values.with(Elements, C.Values.key("size"), Size));
  return Operand{C.Values.zero()};
}

/// An iterator over a vector of known length is held as a pointer.
static ModelResult vectorIterator(ModelContext &C, const Invocation &Call) {
  Value Size = C.Values.field(C.Mem.load(Call.This), "size");
  if (!Size->is(Datum::Number) || !Size->Scalar->isConstant())
    return std::nullopt;
  return Operand{C.Values.select(
      Call.This,
      C.Values.index(Call.Name == "end" ? Size->Scalar->value() : 0))};
}

/// What a range-based `for` does with an iterator that is held as a pointer.
static ModelResult iterator(ModelContext &C, const Invocation &Call) {
  if (!Call.This && Call.Arguments.size() != 2)
    return std::nullopt;
  Value At = Call.This ? C.Mem.load(Call.This) : C.argument(Call, 0);
  if (!At->is(Datum::Pointer))
    return std::nullopt;
  OverloadedOperatorKind Operator = Call.Callee->getOverloadedOperator();
  if (Call.This && Call.Arguments.empty() && Operator == OO_Star)
    return Operand{At, true};
  if (Call.This && Call.Arguments.empty() && Operator == OO_PlusPlus) {
    C.Mem.store(Call.This, C.Ops.offset(At, C.Values.integer(1)));
    return Operand{Call.This, true};
  }
  if (!Call.This && Operator == OO_ExclaimEqual)
    return Operand{C.Values.number(
        C.Terms.negate(C.Ops.samePointer(At, C.argument(Call, 1))), BoolType)};
  return std::nullopt;
}

Value vectorSize(ValueFactory &Values, Value Whole) {
  if (Whole->is(Datum::Unknown))
    Values.part(Whole->Source, Values.key("size"),
                Whole->Source->Meaning.Name + ".size()");
  return Values.toNumber(Values.field(Whole, "size"), SizeType);
}

static Value sizeAt(ModelContext &C, Value Place) {
  return vectorSize(C.Values, C.Mem.load(Place));
}

/// The members that change the number of elements.
static ModelResult resizeVector(ModelContext &C, const Invocation &Call) {
  QualType Element = cast<ClassTemplateSpecializationDecl>(
                         cast<CXXMethodDecl>(Call.Callee)->getParent())
                         ->getTemplateArgs()[0]
                         .getAsType();
  bool Appends = (Call.Name == "push_back" ||
                  (Call.Name == "emplace_back" && Call.IsDiscarded)) &&
                 Call.Arguments.size() == 1;
  if ((!Appends && !is_contained({"resize", "clear", "reserve"}, Call.Name)) ||
      !membersCalledBy(Call.Callee).empty())
    return std::nullopt;
  C.mayThrow();
  if (Call.Name == "reserve")
    return Operand{C.Values.zero()};
  Value Old = sizeAt(C, Call.This);
  Value New = Appends ? C.Ops.arithmetic(BO_Add, Old, C.Values.integer(1))
              : Call.Arguments.empty()
                  ? C.Values.integer(0, SizeType)
                  : C.Values.toNumber(C.argument(Call, 0), SizeType);
  if (Appends && Old->Scalar->isConstant() &&
      arithmeticOf(Element, C.Context)) {
    C.Mem.store(C.Values.select(Call.This, Old->Scalar),
                C.Ops.as(C.argument(Call, 0), Element));
  } else {
    for (Operand Argument : Call.Arguments)
      C.Mem.Shared.escape(C.valueOf(Argument), Keeper::Library);
    // What the elements point to stays as it is.
    Value Whole = C.Mem.load(Call.This);
    C.Mem.Shared.escape(Whole, Keeper::Library);
    // If only the size changes, a loop that appends counts in it.
    if (Value Rest = restOf(Whole);
        !Appends || !Rest->is(Datum::Unknown) ||
        !Rest->Source->Meaning.Why.is(Reason::InVector))
      C.Mem.store(Call.This,
                  C.Values.unknown(Symbol::Foreign, C.Mem.nameOf(Call.This),
                                   Reason::InVector));
  }
  C.Mem.store(C.Values.select(Call.This, C.Values.key("size")), New);
  return Operand{C.Values.zero()};
}

static ModelResult vector(ModelContext &C, const Invocation &Call) {
  // Making elements of the user's class runs its constructor.
  if (isa<CXXConstructorDecl>(Call.Callee))
    return Call.Arguments.empty() || membersCalledBy(Call.Callee).empty()
               ? constructVector(C, Call)
               : std::nullopt;
  if (Call.Name == "at") {
    if (Value Size = sizeAt(C, Call.This); Size->Scalar->Opaque)
      C.mayThrow();
    else
      C.throwUnless(C.Ops.arithmetic(BO_LT, C.argument(Call, 0), Size)->Scalar);
  }
  if (Call.Name == "at" || Call.Callee->getOverloadedOperator() == OO_Subscript)
    return Operand{C.Values.select(Call.This, C.numberAt(Call, 0)), true};
  if (Call.Name == "swap")
    return swapPlaces(C, Call.This, C.Mem.placeOf(Call.Arguments[0]),
                      Call.NameLoc);
  if (ModelResult Resized = resizeVector(C, Call))
    return Resized;
  if (Call.Name == "back")
    return Operand{
        C.Values.select(Call.This, C.Terms.sub(sizeAt(C, Call.This)->Scalar,
                                               C.Terms.constant(1))),
        true};
  if (Call.Name == "front")
    return Operand{C.Values.select(Call.This, C.Values.index(0)), true};
  if (Call.Name == "begin" || Call.Name == "end")
    return vectorIterator(C, Call);
  if (Call.Name != "size" && Call.Name != "empty")
    return std::nullopt;
  Value Size = sizeAt(C, Call.This);
  return Operand{Call.Name == "size"
                     ? Size
                     : C.Ops.arithmetic(BO_EQ, Size, C.Values.integer(0))};
}

/// A `std::function` is held as the callable that it wraps.
static ModelResult function(ModelContext &C, const Invocation &Call) {
  OverloadedOperatorKind Operator = Call.Callee->getOverloadedOperator();
  if (Operator == OO_Call) {
    Invocation Inner = Call;
    Inner.This = Value();
    C.mayThrow();
    return C.call(C.Mem.load(Call.This), Inner);
  }
  if (Call.Arguments.size() != 1 ||
      (Operator != OO_Equal && !isa<CXXConstructorDecl>(Call.Callee)))
    return std::nullopt;
  C.Mem.store(Call.This, C.argument(Call, 0));
  return Operand{Call.This, true};
}

/// Smart pointers, and classes that only stand in for ones that did not
/// resolve: an unknown one is taken as the number, pointer or array that it is
/// used as.
static ModelResult handle(ModelContext &C, const Invocation &Call,
                          bool IsPlaceholder) {
  Value Self = C.Mem.load(Call.This);
  if (IsPlaceholder && Self->is(Datum::Number) &&
      isa<CXXConversionDecl>(Call.Callee) &&
      arithmeticOf(Call.Callee->getReturnType(), C.Context))
    return Operand{C.Ops.as(Self, Call.Callee->getReturnType())};
  if (!Self->is(Datum::Unknown) && (IsPlaceholder || !Self->is(Datum::Pointer)))
    return std::nullopt;
  OverloadedOperatorKind Operator = Call.Callee->getOverloadedOperator();
  if (Operator == OO_Arrow || Call.Name == "get")
    return Operand{Self};
  if (Operator == OO_Star && Call.Arguments.empty())
    return Operand{Self, true};
  if (!IsPlaceholder)
    return std::nullopt;
  if (isa<CXXConversionDecl>(Call.Callee))
    return Operand{C.Ops.as(Self, Call.Callee->getReturnType())};
  if (Operator == OO_Subscript)
    return Operand{C.Values.select(Call.This, C.numberAt(Call, 0)), true};
  if (!isa<CXXConstructorDecl>(Call.Callee) || Call.Arguments.size() != 1)
    return std::nullopt;
  // `Index n = 8` converts a number, where `Buffer b(8)` may do anything with
  // it.
  Value From = C.argument(Call, 0);
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Call.Site);
  const bool Converts = Made && From->is(Datum::Number) &&
                        !From->Scalar->is(0) &&
                        (Made->getParenOrBraceRange().isInvalid() ||
                         is_contained({"static_cast", "("},
                                      tokenAt(Made->getBeginLoc(), C.Context)));
  if (!Converts && !From->is(Datum::Unknown))
    return std::nullopt;
  if (Converts && C.isPlaceholder(Made->getType()))
    C.Mem.store(completeObject(C.Values, Call.This), C.Values.guessed(From));
  else
    C.Mem.store(Call.This, From);
  return Operand{C.Values.zero()};
}

/// `v.size() + 1` or `n > 1024`, where the type of a size did not resolve. It
/// is supposed to be an integer.
static ModelResult sizeOperator(ModelContext &C, const Invocation &Call) {
  OverloadedOperatorKind Operator = Call.Callee->getOverloadedOperator();
  if (Call.Arguments.size() != (Call.This ? 1 : 2) ||
      !llvm::is_contained({OO_Plus, OO_Minus, OO_Star, OO_Slash, OO_Percent,
                           OO_Less, OO_LessEqual, OO_Greater, OO_GreaterEqual},
                          Operator))
    return std::nullopt;
  Value A = Call.This ? C.Mem.load(Call.This) : C.argument(Call, 0),
        B = C.valueOf(Call.Arguments.back());
  auto IsInteger = [](Value V) {
    V = sampleOf(V);
    return V->is(Datum::Number)
               ? !V->Type.Real
               : V->is(Datum::Unknown) && !V->Source->Model &&
                     !V->Source->Contents &&
                     (V->Source->IsGetter || V->Source->Scalar ||
                      V->Source->Meaning.isOpaque());
  };
  // Whatever is compared with a number by order is one too.
  const bool IsOrdered = Call.Callee->getReturnType()->isBooleanType();
  auto IsBeside = [&](Value One, Value Other) {
    return IsInteger(One) &&
           (IsOrdered ? sampleOf(One)->is(Datum::Number) &&
                            (IsInteger(Other) || sampleOf(Other)->origin())
                      : IsInteger(Other));
  };
  if (!IsBeside(A, B) && !IsBeside(B, A))
    return std::nullopt;
  Value Result = C.Values.guessed(
      C.Ops.arithmetic(BinaryOperator::getOverloadedOpcode(Operator), A, B));
  // Unless a getter gave it, the dividend may as well be of a floating type.
  if (Operator == OO_Slash && Result->is(Datum::Number) &&
      none_of(symbolsOf(Result->Scalar), [&](const Term *S) {
        const Origin *O = C.Values.originOf(S);
        return O && O->IsGetter;
      }))
    Result = C.Values.presume(C.Values.unknown(Symbol::Foreign,
                                               describe(C.Context, Call.Site),
                                               Reason::TypeOutOfSight),
                              Result);
  return Operand{Result};
}

ModelResult applyClassModel(ModelContext &C, const Invocation &Call) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee);
  QualType Operated =
      Method && Method->isInstance() ? Method->getFunctionObjectParameterType()
      : Call.Callee->param_empty()
          ? QualType()
          : Call.Callee->getParamDecl(0)->getType().getNonReferenceType();
  if (!Operated.isNull() &&
      nameOf(Operated->getAsCXXRecordDecl()) == "__normal_iterator")
    return iterator(C, Call);
  if (!Call.Callee->getBody() && isInSystemHeader(Call.Callee) &&
      Call.Callee->isOverloadedOperator() &&
      nameOf(dyn_cast<NamedDecl>(Call.Callee->getLexicalDeclContext())) ==
          "__launchlint_placeholder")
    if (ModelResult Computed = sizeOperator(C, Call))
      return Computed;
  if (!Method || !Call.This || Method->isStatic())
    return std::nullopt;
  const CXXRecordDecl *Class = Method->getParent();
  if (!Method->getBody() && C.isPlaceholder(Operated) &&
      isInSystemHeader(Method))
    return handle(C, Call, /*IsPlaceholder=*/true);
  if (isa<CXXConstructorDecl>(Method) && isGlobalClass(Operated, "dim3") &&
      Call.Arguments.size() == 3 && isInSystemHeader(Method)) {
    C.Mem.store(Call.This, C.Ops.makeDim3(Call.argumentValues(C.Mem)));
    return Operand{C.Values.zero()};
  }
  if (!Class->isInStdNamespace())
    return std::nullopt;
  StringRef Name = nameOf(Class);
  if (Name == "vector")
    return vector(C, Call);
  if (Name == "tuple" && Method->getOverloadedOperator() == OO_Equal)
    return assignTuple(C, Call);
  if (Name == "function")
    return function(C, Call);
  if (Name.contains("unique_ptr") || Name.contains("shared_ptr"))
    return handle(C, Call, /*IsPlaceholder=*/false);
  return std::nullopt;
}

} // namespace launchlint
