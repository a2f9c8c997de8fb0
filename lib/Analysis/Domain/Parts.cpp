//===- Parts.cpp - The parts of values, and pointers to them --------------===//

#include "Value.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

std::string Origin::nameOf(const Twine &Member) const {
  StringRef Access = Meaning.Name.empty() ? "" : BehindPointer ? "->" : ".";
  return (Meaning.Name + Access + Member).str();
}

/// The name of a part of \p Whole as the user would write it.
static std::string partName(const Origin &Whole, Key K) {
  const std::string &Name = Whole.Meaning.Name;
  if (const auto *Field = dyn_cast<const IdentifierInfo *>(K))
    return Whole.nameOf(Field->getName());
  if (const auto *Index = dyn_cast<const Term *>(K))
    return Whole.IsGetter && StringRef(Name).ends_with("size()")
               ? Name.substr(0, Name.size() - 1) + toString(Index) + ")"
               : Name + "[" + toString(Index) + "]";
  return Name;
}

Key ValueFactory::key(const FieldDecl *Field) {
  if (const IdentifierInfo *Name = Field->getIdentifier())
    return Name;
  return Field;
}

bool ValueFactory::isLastOf(const Origin &Whole, const Term *Index) {
  const Origin *Size = Whole.Parts.lookup(key("size"));
  return Size && Size->Scalar &&
         unwrapped(Index) == Terms.sub(Size->Scalar, Terms.constant(1));
}

/// The part \p K of \p Whole if it has been stored or read, or else empty.
static Value knownPart(Value Whole, Key K) {
  if (!Whole || Whole->is(Datum::Number))
    return isa<const Decl *>(K) ? Whole : Value();
  for (const auto &[Stored, Part] : Whole->parts())
    if (Stored == K)
      return Part;
  const Origin *O = restOf(Whole)->origin();
  if (!O)
    return {};
  if (const Origin *Part = O->Parts.lookup(K))
    return {Part->Self, nullptr};
  return knownPart(O->Contents ? O->Contents : O->Usual, K);
}

Origin *ValueFactory::part(Origin *Whole, Key K, StringRef Name) {
  if (Origin *Known = Whole->Parts.lookup(K))
    return Known;
  Origin &O = newOrigin();
  O.Parent = Whole;
  O.InParent = K;
  O.Meaning = Whole->Meaning;
  O.Meaning.IsFlag = false;
  O.Usual = knownPart(Whole->Usual, K);
  O.Age = Whole->Age;
  O.Meaning.Name = Name.empty() ? partName(*Whole, K) : Name.str();

  const auto *Index = dyn_cast<const Term *>(K);
  bool IsPointee = Whole->BehindPointer && Whole->Parent->Pointee &&
                   Whole->Parent->Pointee->Initial->Source == Whole;
  if (isa<const Decl *>(K) || (IsPointee && Index && Index->is(0))) {
    O.BehindPointer = Whole->BehindPointer;
    O.Meaning.Name = Whole->Meaning.Name;
  } else if (Index && isLastOf(*Whole, Index)) {
    O.Meaning.Name = Whole->Meaning.Name + ".back()";
  } else if (Index && !Index->isConstant()) {
    // Which elements a loop has checked is not kept.
    O.Meaning.MeasuresData = O.Meaning.isFromCaller();
    O.Meaning.IsCallersOwn = O.Meaning.isCallersOwn();
    O.Meaning.Source = Symbol::Foreign;
    O.Meaning.Why = Reason::AtUnknownIndex;
    O.Age = objectCount();
  } else if (const auto *Field = dyn_cast<const IdentifierInfo *>(K)) {
    // What has a getter, as in `grid.size(0)`, is data after all.
    if (!Name.empty() && O.Meaning.Why.is(Reason::CallersChoice)) {
      O.Meaning.Source = Symbol::Input;
      O.Meaning.Why = Reason::None;
    }
    spotConfiguration(O.Meaning, Field->getName());
  }
  O.IsGetter = Index && Whole->IsGetter;
  Whole->Parts[K] = &O;
  return &O;
}

/// The element at an index that is not constant.
Value ValueFactory::element(Value Whole, const Term *Index) {
  Value Result = part(Whole->first(), Index);
  for (const auto &[K, Part] : Whole->parts())
    if (const auto *At = dyn_cast<const Term *>(K))
      Result = choose(Terms.equal(Index, At), Part, Result);
  return Result;
}

Value ValueFactory::part(Value Whole, Key K) {
  Value Result;
  switch (Whole->What) {
  case Datum::Zero:
    Result = zero();
    break;
  case Datum::Unknown:
    if (Whole->Source->Contents) {
      Result = part(Whole->Source->Contents, K);
      break;
    }
    Result = unknown(part(Whole->Source, K));
    if (Result->Source->Settled)
      Result = Result->Source->Settled;
    break;
  case Datum::Choice:
    Result = choose(Whole->Scalar, part(Whole->first(), K),
                    part(Whole->second(), K));
    break;
  case Datum::Aggregate: {
    const auto *Index = dyn_cast<const Term *>(K);
    const auto *It =
        find_if(Whole->parts(), [&](const auto &P) { return P.first == K; });
    Result = It != Whole->parts().end()      ? It->second
             : Index && !Index->isConstant() ? element(Whole, Index)
                                             : part(Whole->first(), K);
    break;
  }
  default:
    // A number of a type that is not in sight is its own base.
    if (Whole->is(Datum::Number) && isa<const Decl *>(K))
      return Whole;
    return unknown(Symbol::Foreign, "a value", Reason::ReadAsAnotherType);
  }
  return accessed(Result, Whole.Trail);
}

Value ValueFactory::with(Value Whole, ArrayRef<Key> Path, Value Part) {
  assert(Whole && Part && "storing in or of an empty value");
  if (Path.empty())
    return Part;
  Key K = Path.front();
  const auto *Index = dyn_cast<const Term *>(K);
  if ((Index && !Index->isConstant()) ||
      MaxParts.isUsedUpBy(Whole->parts().size())) {
    forget(Whole);
    forget(Part);
    Value Filled = unknown(Symbol::Foreign, "an array", Reason::FilledByLoop);
    Filled->Source->Meaning.MeasuresData = growsWithCallersData(Part);
    return Filled;
  }

  Part = Path.size() > 1 ? with(part(Whole, K), Path.drop_front(), Part) : Part;
  SmallVector<Datum::Part, 8> Parts(Whole->parts());
  for (auto &Kept : Parts)
    Kept.second = accessed(Kept.second, Whole.Trail);
  auto *It = find_if(Parts, [&](const auto &P) { return P.first == K; });
  if (It == Parts.end())
    Parts.emplace_back(K, Part);
  else
    It->second = Part;

  return aggregate(Parts, restOf(Whole));
}

Value ValueFactory::resolve(Value Pointer) {
  if (Pointer->is(Datum::Pointer) || Pointer->is(Datum::Choice))
    return Pointer;
  if (!Pointer->is(Datum::Unknown))
    return resolve(
        unknown(Symbol::Foreign, "memory", Reason::BehindUnknownPointer));
  Origin *O = Pointer->Source;
  if (!O->Pointee) {
    Origin &Array = newOrigin();
    Array.Parent = O;
    Array.Meaning = O->Meaning;
    Array.BehindPointer = true;
    Array.Age = O->Age;
    O->Pointee = object(unknown(&Array), Array.Meaning.Name);
    O->Pointee->Id = O->Age;
    // `dim3 *grid` leads to the caller's memory, though that holds no input.
    O->Pointee->IsExposed =
        !O->Meaning.isOpaque() ||
        (O->Linked && O->Linked->What == StandsFor::Parameter);
    O->Pointee->IsOpaque = !O->Pointee->IsExposed && !O->IsAllocation;
  }
  return {pointer(O->Pointee, index(0)).Data, Pointer.Trail};
}

Value ValueFactory::select(Value Pointer, Key K) {
  Value P = resolve(Pointer);
  if (P->is(Datum::Choice))
    return {
        choose(P->Scalar, select(P->first(), K), select(P->second(), K)).Data,
        P.Trail};
  // `sizes[wide ? 2 : 1]` is one of two known elements.
  const auto *Index = dyn_cast<const Term *>(K);
  if (Index && Index->Kind == Op::Ite && (*Index)[1]->isConstant() &&
      (*Index)[2]->isConstant())
    return choose((*Index)[0], select(P, (*Index)[1]), select(P, (*Index)[2]));
  SmallVector<Key, 4> Path(P->path());
  Path.push_back(K);
  return {pointer(P->Target, Path).Data, P.Trail};
}

Value ValueFactory::selectBase(Value Pointer, const CXXRecordDecl *Base,
                               bool IsVirtual) {
  Value P = resolve(Pointer);
  if (IsVirtual && P->is(Datum::Choice))
    return choose(P->Scalar, selectBase(P->first(), Base, true),
                  selectBase(P->second(), Base, true));
  // A virtual base is one part of the complete object, whatever the way to it.
  while (IsVirtual && pointsToBase(P))
    P = {parentOf(P).Data, P.Trail};
  return select(P, Base->getCanonicalDecl());
}

} // namespace launchlint
