//===- Extents.cpp - The shapes of tensors --------------------------------===//

#include "Extents.h"
#include "Calls/ModelCalls.h"
#include "launchlint/Policy/Budgets.h"
#include <map>

using namespace clang;
using namespace llvm;

namespace launchlint {

static std::optional<Int> knownLength(ValueFactory &Values, Value List) {
  for (const auto &[K, Size] : List->parts())
    if (K == Values.key("size") && Size->is(Datum::Number) &&
        Size->Scalar->isConstant() &&
        !MaxModelListLength.isExceededBy(Size->Scalar->value()))
      return Size->Scalar->value();
  return std::nullopt;
}

Value openElements(ModelContext &C, Value V) {
  V = openList(C.Values, V);
  if (V->is(Datum::Unknown) && V->Source->Contents && !V->Source->Model &&
      knownLength(C.Values, V->Source->Contents))
    return V->Source->Contents;
  // An `initializer_list` or an `ArrayRef` is a pointer and a length.
  if (V->parts().size() != 2)
    return V;
  Value First = V->parts()[0].second, Length = V->parts()[1].second;
  if (!First->is(Datum::Pointer) || !pointsToElement(First) ||
      !Length->is(Datum::Number) || !Length->Scalar->isConstant() ||
      MaxModelListLength.isExceededBy(Length->Scalar->value()))
    return V;
  SmallVector<Value> Elements;
  for (Int I = 0; I < Length->Scalar->value(); ++I)
    Elements.push_back(C.Mem.load(C.Ops.offset(First, C.Values.integer(I))));
  return C.Values.list(Elements);
}

/// The origin of \p Shape if it is that of an unknown object, or else null.
static Origin *unknownExtents(ValueFactory &Values, Value Shape) {
  Origin *O = Shape->origin();
  return O && O->IsGetter && O->InParent == Values.key("size") && !O->Scalar
             ? O
             : nullptr;
}

/// What \p Getter, such as "numel", gives for the owner of \p Extents.
static Value ofOwner(ModelContext &C, Origin &Extents, StringRef Getter) {
  Origin *Part =
      C.Values.part(Extents.Parent, C.Values.key(Getter),
                    (Extents.Parent->Meaning.Name + "." + Getter + "()").str());
  Part->IsGetter = true;
  if (Getter == "dim")
    Part->Bounds = std::make_unique<Range>(Range{0, 64});
  return C.Values.toNumber(C.Values.unknown(Part), LongType);
}

Value lengthOf(ModelContext &C, Value Shape) {
  if (Origin *Extents = unknownExtents(C.Values, Shape))
    return ofOwner(C, *Extents, "dim");
  return Shape->is(Datum::Aggregate) ? C.Values.field(Shape, "size") : Value();
}

Value productOf(ModelContext &C, Value Shape) {
  Shape = openList(C.Values, Shape);
  if (isUsedAsNumber(Shape))
    return C.Values.toNumber(Shape, LongType);
  if (Origin *Extents = unknownExtents(C.Values, Shape))
    return ofOwner(C, *Extents, "numel");
  std::optional<Int> Length = knownLength(C.Values, Shape);
  if (!Length)
    return {};
  Value Product = C.Values.integer(1, LongType);
  for (Int I = 0; I < *Length; ++I) {
    Value Element = openList(C.Values, C.Values.part(Shape, C.Values.index(I)));
    Value Factor = Element->is(Datum::Aggregate)
                       ? productOf(C, Element)
                       : C.Values.toNumber(Element, LongType);
    if (!Factor)
      return {};
    Product = C.Ops.arithmetic(BO_Mul, Product, Factor);
  }
  return Product;
}

/// The extents in \p Sizes that have been read, by their constant index.
static std::map<Int, const Term *> readExtents(const Origin &Sizes) {
  std::map<Int, const Term *> Extents;
  for (const auto &[K, Part] : Sizes.Parts)
    if (const auto *Index = dyn_cast<const Term *>(K);
        Index && Index->isConstant() && Part->Scalar)
      Extents[Index->value()] = Part->Scalar;
  return Extents;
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
  std::map<Int, const Term *> Extents = readExtents(*Sizes);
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

bool areExtents(ValueFactory &Values, Value V) {
  // A model's list has each extent again under its distance from the end.
  return V->is(Datum::Unknown)
             ? V->Source->IsExtents
             : knownLength(Values, V) &&
                   any_of(V->parts(), [&](const Datum::Part &P) {
                     return P.first == Values.index(-1);
                   });
}

static const Term *extentAt(ModelContext &C, Value Shape, Int Index) {
  return C.Values.scalar(C.Values.part(Shape, C.Values.index(Index)), LongType);
}

const Term *haveEqualExtents(ModelContext &C, Value A, Value B) {
  TermFactory &Terms = C.Terms;
  A = openElements(C, A);
  B = openElements(C, B);
  if (knownLength(C.Values, A))
    std::swap(A, B);
  Origin *OfA = unknownExtents(C.Values, A), *OfB = unknownExtents(C.Values, B);
  if (OfA && OfB) {
    if (OfA == OfB)
      return Terms.constant(1);
    const Term *Flag = C.Values
                           .flag(Symbol::Foreign, "a comparison of shapes",
                                 Reason::MadeAtRunTime)
                           ->Scalar;
    C.Comparisons.push_back({OfA, OfB, Flag});
    return Flag;
  }
  std::optional<Int> Length = knownLength(C.Values, B);
  if (!Length || (!OfA && !knownLength(C.Values, A)))
    return nullptr;
  const Term *Same =
      Terms.equal(lengthOf(C, A)->Scalar, Terms.constant(*Length));
  for (Int I = 0; I < *Length && !Same->is(0); ++I)
    Same = Terms.both(Same, Terms.equal(extentAt(C, A, I), extentAt(C, B, I)));
  if (OfA)
    relateExtents(Terms, C.Values, *OfA->Parent);
  return Same;
}

/// That the two shapes agree in all that was read of either.
static const Term *agreeAsRead(ModelContext &C, Origin &A, Origin &B) {
  TermFactory &Terms = C.Terms;
  const Term *Same = Terms.constant(1);
  std::map<Int, const Term *> Read = readExtents(A);
  Read.merge(readExtents(B));
  for (Int Index : make_first_range(Read))
    Same =
        Terms.both(Same, Terms.equal(extentAt(C, C.Values.unknown(&A), Index),
                                     extentAt(C, C.Values.unknown(&B), Index)));
  for (StringRef Getter : {"dim", "numel"})
    if (any_of(std::array{&A, &B}, [&](const Origin *Extents) {
          const Origin *Part =
              Extents->Parent->Parts.lookup(C.Values.key(Getter));
          return Part && Part->Scalar;
        }))
      Same = Terms.both(Same, Terms.equal(ofOwner(C, A, Getter)->Scalar,
                                          ofOwner(C, B, Getter)->Scalar));
  for (const Origin *Extents : {&A, &B})
    relateExtents(Terms, C.Values, *Extents->Parent);
  return Same;
}

void constrainEqualExtents(ModelContext &C) {
  // Each round reads in one shape what was read in another, until none is left.
  for (bool Grew = true; std::exchange(Grew, false);)
    for (const auto &[A, B, AreEqual] : C.Comparisons) {
      const Term *Meaning =
          C.Terms.either(C.Terms.negate(AreEqual), agreeAsRead(C, *A, *B));
      if (!Meaning->is(1))
        Grew |=
            std::exchange(AreEqual->Unknown->Constraint, Meaning) != Meaning;
    }
}

} // namespace launchlint
