//===- Intrinsics.cpp - What model headers cannot say in C++ --------------===//

#include "Calls/ModelCalls.h"
#include "Models.h"

using namespace clang;

namespace launchlint {

using Result = std::optional<Operand>;

static const Term *longAt(ModelContext &C, const Invocation &Call, unsigned I) {
  return C.Values.toNumber(C.valueOf(Call.Arguments[I]), LongType)->Scalar;
}

static Value opaque(ModelContext &C) {
  return C.Values.unknown(Symbol::Foreign,
                          describe(C.Context, C.modelledCall().Site),
                          "is computed by code out of sight");
}

static Result unknown(ModelContext &C, const Invocation &) {
  return Operand{opaque(C)};
}

static Value bounded(ModelContext &C, Value V, const Invocation &Call,
                     unsigned First) {
  if (V->is(Datum::Unknown))
    V->Source->Bounds = {longAt(C, Call, First)->Bounds.Lo,
                         longAt(C, Call, First + 1)->Bounds.Hi};
  return C.Values.toNumber(V, LongType);
}

static Result input(ModelContext &C, const Invocation &Call) {
  // Equal calls give one input.
  std::string Name = describe(C.Context, C.modelledCall().Site);
  std::string Key = Name;
  for (Operand Argument : C.modelledCall().Arguments) {
    Value V = C.valueOf(Argument);
    Key += "," + llvm::utohexstr(reinterpret_cast<uintptr_t>(
                     V->is(Datum::Number) ? static_cast<const void *>(V->Scalar)
                                          : V.Data));
  }
  Value &Input = C.Remembered[Key];
  if (!Input) {
    Input = C.Values.unknown(Symbol::Input, "", "");
    Input->Source->Meaning.Name = Name;
  }
  return Operand{bounded(C, Input, Call, 0)};
}

static Result within(ModelContext &C, const Invocation &Call) {
  return Operand{bounded(C, C.valueOf(Call.Arguments[0]), Call, 1)};
}

static Result element(ModelContext &C, const Invocation &Call) {
  Value Whole = C.valueOf(Call.Arguments[0]);
  const Term *Index = longAt(C, Call, 1);
  if (!Whole->is(Datum::Unknown) || Whole->Source->Meaning.isOpaque() ||
      Index->Opaque || Index->has(Symbol::Turn))
    return Operand{opaque(C)};
  Origin *Part = C.Values.part(Whole->Source, Index);
  Part->Meaning.Source = Symbol::Input;
  return Operand{C.Values.unknown(Part)};
}

static Result assume(ModelContext &C, const Invocation &Call) {
  C.require(C.Values.truth(C.valueOf(Call.Arguments[0])));
  return Operand{C.Values.zero()};
}

static Result mayThrow(ModelContext &C, const Invocation &) {
  C.mayThrow();
  return Operand{C.Values.zero()};
}

static Result fail(ModelContext &C, const Invocation &) {
  C.throwUnless(C.Terms.constant(0));
  return Operand{C.Values.zero()};
}

static Result isConstant(ModelContext &C, const Invocation &Call) {
  return Operand{C.Values.integer(longAt(C, Call, 0)->isConstant(), BoolType)};
}

static Result templateArgument(ModelContext &C, const Invocation &) {
  StringRef Text = argumentsAfter(C.modelledCall().NameLoc, C.Context);
  int64_t Number = -1;
  if (!Text.empty() && Text.trim("<> ").getAsInteger(10, Number))
    return Operand{C.Values.toNumber(opaque(C), LongType)};
  return Operand{C.Values.integer(Number, LongType)};
}

static Result list(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 4> Elements;
  for (Operand Argument : Call.Arguments)
    Elements.push_back(C.valueOf(Argument));
  return Operand{sealedList(C.Values, Elements, "a list")};
}

/// Empty if \p List is not known to be one.
static Value sizeOf(ModelContext &C, Value List) {
  return List->is(Datum::Aggregate) ? C.Values.field(List, "size") : Value();
}

static Value productOf(ModelContext &C, Value List) {
  List = openList(C.Values, List);
  if (List->is(Datum::Number))
    return C.Values.toNumber(List, LongType);
  // The extents of an unknown tensor.
  if (Origin *Sizes = List->is(Datum::Unknown) ? List->Source : nullptr;
      Sizes && Sizes->IsGetter && Sizes->InParent == C.Values.key("size")) {
    Origin *Count = C.Values.part(Sizes->Parent, C.Values.key("numel"),
                                  Sizes->Parent->Meaning.Name + ".numel()");
    Count->IsGetter = true;
    return C.Values.toNumber(C.Values.unknown(Count), LongType);
  }
  Value Size = sizeOf(C, List);
  if (!Size || !Size->is(Datum::Number) || !Size->Scalar->isConstant())
    return C.Values.toNumber(
        List->is(Datum::Unknown) && List->Source->Scalar ? List : opaque(C),
        LongType);
  Value Product = C.Values.integer(1, LongType);
  for (Int I = 0; I < std::min<Int>(Size->Scalar->value(), 256); ++I) {
    Value Element = openList(C.Values, C.Values.part(List, C.Values.index(I)));
    Product = C.Ops.arithmetic(BO_Mul, Product,
                               Element->is(Datum::Aggregate)
                                   ? productOf(C, Element)
                                   : C.Values.toNumber(Element, LongType));
  }
  return Product;
}

static Result product(ModelContext &C, const Invocation &Call) {
  return Operand{productOf(C, C.valueOf(Call.Arguments[0]))};
}

void relateExtents(TermFactory &Terms, ValueFactory &Values, Origin &Object) {
  auto ScalarOf = [&](StringRef Name) {
    Origin *Part = Object.Parts.lookup(Values.key(Name));
    return Part ? Part->Scalar : nullptr;
  };
  const Term *Count = ScalarOf("numel"), *Rank = ScalarOf("dim");
  Origin *Sizes = Object.Parts.lookup(Values.key("size"));
  if (!Sizes)
    return;
  std::map<Int, const Term *> Extents;
  for (const auto &[K, Part] : Sizes->Parts)
    if (const auto *Index = dyn_cast<const Term *>(K);
        Index && Index->isConstant() && Part->Scalar)
      Extents[Index->value()] = Part->Scalar;
  auto Implies = [&](const Term *If, const Term *Then) {
    return Terms.either(Terms.negate(If), Then);
  };

  const Term *OfCount = Terms.constant(1), *Product = Terms.constant(1);
  Int Leading = 0;
  for (auto [Index, Extent] : Extents) {
    Leading += Index == Leading;
    if (Index >= 0)
      Product = Terms.mul(Product, Extent);
    if (Count)
      OfCount = Terms.both(OfCount,
                           Implies(Terms.truth(Count),
                                   Terms.both(Terms.truth(Extent),
                                              Terms.lessEqual(Extent, Count))));
    // An index from the end names one from the start.
    const Term *Same = Terms.constant(1);
    for (auto [Other, Twin] : Extents)
      if (Rank && Index < 0 && Other >= 0)
        Same = Terms.both(
            Same, Implies(Terms.equal(Rank, Terms.constant(Other - Index)),
                          Terms.equal(Extent, Twin)));
    if (!Same->is(1))
      Extent->Unknown->Constraint = Same;
  }
  if (!Count)
    return;
  OfCount = Terms.both(
      OfCount, Implies(Terms.truth(Count), Terms.lessEqual(Product, Count)));
  if (Rank && Leading && Extents.rbegin()->first == Leading - 1)
    OfCount =
        Terms.both(OfCount, Implies(Terms.equal(Rank, Terms.constant(Leading)),
                                    Terms.equal(Product, Count)));
  Count->Unknown->Constraint = OfCount;
}

static Result relate(ModelContext &C, const Invocation &Call) {
  Value Object = C.valueOf(Call.Arguments[0]);
  while (restOf(Object)->is(Datum::Unknown) && restOf(Object)->Source->Contents)
    Object = restOf(Object)->Source->Contents;
  if (restOf(Object)->is(Datum::Unknown))
    relateExtents(C.Terms, C.Values, *restOf(Object)->Source);
  return Operand{C.Values.zero()};
}

/// The members of `launchlint::any`.
static Result any(ModelContext &C, const Invocation &Call) {
  if (isa<CXXConstructorDecl>(Call.Callee)) {
    C.Mem.store(Call.This, C.Ops.as(C.valueOf(Call.Arguments[0]),
                                    Call.Written[0]->getType()));
    return Operand{C.Values.zero()};
  }
  if (Call.Callee->getOverloadedOperator() == OO_Subscript)
    return Operand{C.Values.select(Call.This, longAt(C, Call, 0)), true};
  Value Self = C.Mem.load(Call.This);
  if (isa<CXXConversionDecl>(Call.Callee))
    return Operand{C.Ops.as(Self, Call.Callee->getReturnType())};
  Value Size = sizeOf(C, Self);
  return Operand{C.Values.toNumber(Size ? Size : opaque(C), LongType)};
}

std::optional<Operand> applyIntrinsic(ModelContext &C, const Invocation &Call) {
  static constexpr ModelEntry Intrinsics[] = {
      {"unknown", 0, unknown},
      {"input", 2, input},
      {"within", 3, within},
      {"element", 2, element},
      {"assume", 1, assume},
      {"may_throw", 0, mayThrow},
      {"fail", 0, fail},
      {"is_constant", 1, isConstant},
      {"template_argument", 0, templateArgument},
      {"list", 0, list},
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
