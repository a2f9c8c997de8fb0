//===- Intrinsics.cpp - What model headers cannot say in C++ --------------===//

#include "Calls/ModelCalls.h"
#include "Extents.h"
#include "Models.h"

using namespace clang;

namespace launchlint {

static const Term *longAt(ModelContext &C, const Invocation &Call, unsigned I) {
  return C.Values.scalar(C.argument(Call, I), LongType);
}

static Value opaque(ModelContext &C) {
  return C.Values.unknown(Symbol::Foreign,
                          describe(C.Context, C.modelledCall().Site),
                          Reason::ComputedOutOfSight);
}

static ModelResult unknown(ModelContext &C, const Invocation &) {
  return Operand{opaque(C)};
}

static Value bounded(ModelContext &C, Value V, const Invocation &Call,
                     unsigned First) {
  if (V->is(Datum::Unknown))
    V->Source->Bounds =
        std::make_unique<Range>(Range{longAt(C, Call, First)->Bounds.Lo,
                                      longAt(C, Call, First + 1)->Bounds.Hi});
  return C.Values.toNumber(V, LongType);
}

static ModelResult input(ModelContext &C, const Invocation &Call) {
  // Equal calls give one input.
  std::string Name = describe(C.Context, C.modelledCall().Site);
  std::string Key = Name;
  SmallVector<Value, 4> Given = C.modelledCall().argumentValues(C.Mem);
  if (Value Object = C.modelledCall().This)
    Given.push_back(C.Mem.load(Object));
  for (Value V : Given) {
    Key += "," + llvm::utohexstr(reinterpret_cast<uintptr_t>(
                     V->is(Datum::Number) ? static_cast<const void *>(V->Scalar)
                                          : V.Data));
  }
  Value &Input = C.Remembered[Key];
  if (!Input)
    Input = C.Values.input(Name);
  return Operand{bounded(C, Input, Call, 0)};
}

static ModelResult within(ModelContext &C, const Invocation &Call) {
  return Operand{bounded(C, C.argument(Call, 0), Call, 1)};
}

static ModelResult element(ModelContext &C, const Invocation &Call) {
  Value Whole = C.argument(Call, 0);
  const Term *Index = longAt(C, Call, 1);
  if (!Whole->is(Datum::Unknown) || Whole->Source->Meaning.isOpaque() ||
      Index->Opaque || Index->has(Symbol::Turn))
    return Operand{opaque(C)};
  Origin *Part = C.Values.part(Whole->Source, Index);
  Part->Meaning.Source = Symbol::Input;
  return Operand{C.Values.unknown(Part)};
}

static ModelResult mayThrow(ModelContext &C, const Invocation &) {
  C.mayThrow();
  return Operand{C.Values.zero()};
}

static ModelResult fail(ModelContext &C, const Invocation &) {
  C.throwUnless(C.Terms.constant(0));
  return Operand{C.Values.zero()};
}

static ModelResult isConstant(ModelContext &C, const Invocation &Call) {
  return Operand{C.Values.integer(longAt(C, Call, 0)->isConstant(), BoolType)};
}

static ModelResult templateArgument(ModelContext &C, const Invocation &) {
  StringRef Text = argumentsAfter(C.modelledCall().NameLoc, C.Context);
  int64_t Number = -1;
  if (!Text.empty() && Text.trim("<> ").getAsInteger(10, Number))
    return Operand{C.Values.toNumber(opaque(C), LongType)};
  return Operand{C.Values.integer(Number, LongType)};
}

static ModelResult list(ModelContext &C, const Invocation &Call) {
  return Operand{sealedList(C.Values, Call.argumentValues(C.Mem), "a list")};
}

static ModelResult asList(ModelContext &C, const Invocation &Call) {
  Value V = openList(C.Values, C.argument(Call, 0));
  return Operand{V->is(Datum::Number) ? C.Values.list(V) : V};
}

/// \p V, or an opaque number if it is empty.
static Value orOpaque(ModelContext &C, Value V) {
  return C.Values.toNumber(V ? V : opaque(C), LongType);
}

static ModelResult product(ModelContext &C, const Invocation &Call) {
  return Operand{orOpaque(C, productOf(C, C.argument(Call, 0)))};
}

static ModelResult sameExtents(ModelContext &C, const Invocation &Call) {
  const Term *Same =
      haveEqualExtents(C, C.argument(Call, 0), C.argument(Call, 1));
  return Operand{Same ? C.Values.number(Same, BoolType)
                      : C.Values.toNumber(opaque(C), BoolType)};
}

static ModelResult relate(ModelContext &C, const Invocation &Call) {
  if (Value Object = madeFrom(C.argument(Call, 0)); Object->is(Datum::Unknown))
    relateExtents(C.Terms, C.Values, *Object->Source);
  return Operand{C.Values.zero()};
}

static ModelResult constrain(ModelContext &C, const Invocation &Call) {
  if (const Term *Number = longAt(C, Call, 0); Number->Unknown)
    Number->Unknown->Constraint = C.Values.truth(C.argument(Call, 1));
  return Operand{C.Values.zero()};
}

/// The type that the text \p Argument, such as "<int64_t>", names.
static std::optional<Arithmetic> typeNamed(StringRef Argument) {
  Argument = Argument.trim("<> ");
  Argument.consume_front("std::");
  static const llvm::StringMap<Arithmetic> Types = {
      {"bool", BoolType},         {"int", IntType},
      {"int32_t", IntType},       {"unsigned", UnsignedType},
      {"uint32_t", UnsignedType}, {"long", LongType},
      {"int64_t", LongType},      {"size_t", SizeType},
      {"uint64_t", SizeType},     {"float", FloatType},
      {"double", DoubleType}};
  auto It = Types.find(Argument);
  return It == Types.end() ? std::nullopt : std::optional(It->second);
}

static ModelResult data(ModelContext &C, const Invocation &Call) {
  const Invocation &Outer = C.modelledCall();
  StringRef Spelling = argumentsAfter(Outer.NameLoc, C.Context);
  std::optional<Arithmetic> Type = typeNamed(Spelling);
  Value Field = C.argument(Call, 0);
  // An element has become a number on its way into the field.
  if (Origin *Read = Field->is(Datum::Number) ? C.Values.originOf(Field->Scalar)
                                              : nullptr) {
    Field = C.Values.unknown(Read);
    Read->Scalar->Unknown->IsOftenZero = true;
  }
  std::string Key = llvm::utohexstr(reinterpret_cast<uintptr_t>(Field.Data));
  if (!Type || Type->Real)
    Key += Spelling;
  Value &Now = C.Remembered[Key + "@" + std::to_string(C.DataVersion)];
  // Only the first read is an input. A later one may or may not be the same.
  if (!Now) {
    bool IsFirst = C.Remembered.try_emplace(Key).second;
    Now =
        IsFirst && Field->is(Datum::Unknown) && Type && !Type->Real
            ? Field
            : C.Values.unknown(Symbol::Foreign, describe(C.Context, Outer.Site),
                               Reason::DataNotFollowed);
    Now->Source->Meaning.IsOftenZero = true;
  }
  return Operand{Type ? C.Values.toNumber(Now, *Type) : Now};
}

/// The members of `launchlint::any`.
static ModelResult any(ModelContext &C, const Invocation &Call) {
  if (isa<CXXConstructorDecl>(Call.Callee)) {
    C.Mem.store(Call.This,
                C.Ops.as(C.argument(Call, 0), Call.Written[0]->getType()));
    return Operand{C.Values.zero()};
  }
  if (Call.Callee->getOverloadedOperator() == OO_Subscript)
    return Operand{C.Values.select(Call.This, longAt(C, Call, 0)), true};
  Value Self = C.Mem.load(Call.This);
  if (isa<CXXConversionDecl>(Call.Callee))
    return Operand{C.Ops.as(Self, Call.Callee->getReturnType())};
  return Operand{orOpaque(C, lengthOf(C, Self))};
}

ModelResult applyIntrinsic(ModelContext &C, const Invocation &Call) {
  static constexpr ModelEntry Intrinsics[] = {
      {"unknown", 0, unknown},
      {"input", 2, input},
      {"within", 3, within},
      {"element", 2, element},
      {"assume", 1, assertion},
      {"may_throw", 0, mayThrow},
      {"fail", 0, fail},
      {"is_constant", 1, isConstant},
      {"template_argument", 0, templateArgument},
      {"list", 0, list},
      {"as_list", 1, asList},
      {"same_extents", 2, sameExtents},
      {"constrain", 2, constrain},
      {"data", 1, data},
      {"product", 1, product},
      {"relate_extents", 1, relate},
  };
  const auto *Scope = dyn_cast<NamedDecl>(Call.Callee->getDeclContext());
  if (nameOf(Scope) == "any" && Call.This)
    return any(C, Call);
  for (const ModelEntry &Entry : Intrinsics)
    if (nameOf(Scope) == "launchlint" && Entry.Name == nameOf(Call.Callee) &&
        Call.Arguments.size() >= Entry.MinArguments)
      return Entry.Apply(C, Call);
  return std::nullopt;
}

} // namespace launchlint
