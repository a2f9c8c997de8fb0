//===- Value.cpp - The values that the evaluator computes -----------------===//

#include "Value.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Roles.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

Value ValueFactory::make(const Datum &D) {
  Work += 1 + D.parts().size() / 4;
  return {new (Arena) Datum(D), nullptr};
}

Value ValueFactory::aggregate(ArrayRef<Datum::Part> Parts, Value Rest) {
  unsigned Size = Rest->Size;
  for (const auto &[K, Part] : Parts)
    Size += 1 + Part->Size;
  if (MaxValueSize.isExceededBy(Size)) {
    forget(Rest);
    for (const auto &[K, Part] : Parts)
      forget(Part);
    return lost("an object", Reason::TooManyParts);
  }
  Datum D(Datum::Aggregate);
  D.Held = new (Arena) Value(Rest);
  D.Size = Size;
  D.Parts = Parts.copy(Arena).data();
  D.Length = Parts.size();
  return make(D);
}

Value ValueFactory::closure(const LambdaExpr *Lambda, const Scope *Captures) {
  Datum D(Datum::Closure);
  D.Lambda = Lambda;
  D.Captures = Captures;
  return make(D);
}

Value ValueFactory::number(const Term *T, Arithmetic Type, const Step *Trail) {
  assert(T && Type.Bits && "a number needs a term and a C++ type");
  Datum D(Datum::Number);
  D.Scalar = T;
  D.Type = Type;
  return {make(D).Data, Trail};
}

Value ValueFactory::function(const FunctionDecl *F) {
  Datum D(Datum::Function);
  D.Callee = F->getCanonicalDecl();
  return make(D);
}

Value ValueFactory::pointer(Object *Target, ArrayRef<Key> Path) {
  assert(Target && "a null pointer is Datum::Zero");
  Datum D(Datum::Pointer);
  D.Target = Target;
  D.Path = Path.copy(Arena).data();
  D.Length = Path.size();
  return make(D);
}

Value ValueFactory::unknown(Origin *Source) {
  if (!Source->Self) {
    Datum D(Datum::Unknown);
    D.Source = Source;
    Source->Self = make(D).Data;
  }
  return {Source->Self, nullptr};
}

/// A size that comes from outside under the name of a grid or a block is the
/// caller's choice of configuration, and no input to put to the test.
void ValueFactory::spotConfiguration(Symbol &S, StringRef Identifier) {
  if (S.Source == Symbol::Input && roleOf(Identifier) != Role::None) {
    S.Source = Symbol::Foreign;
    S.Why = Reason::CallersChoice;
  }
}

Value ValueFactory::unknown(Symbol::Kind Source, const Twine &Name,
                            Reason Why) {
  Origin &O = newOrigin();
  O.Meaning.Source = Source;
  O.Meaning.Name = Name.str();
  O.Meaning.Why = Terms.save(Why);
  O.Meaning.Family = UnknownCount;
  O.Age = objectCount();
  spotConfiguration(O.Meaning, O.Meaning.Name);
  return unknown(&O);
}

Value ValueFactory::input(const Twine &Name) {
  Value V = unknown(Symbol::Input, "");
  V->Source->Meaning.Name = Name.str();
  return V;
}

Value ValueFactory::presume(Value Opaque, Value Usual) {
  const Origin *Old = Usual ? Usual->origin() : nullptr;
  // Nothing has been learnt of a value that was never read.
  const bool IsUnread =
      Old && !Old->Scalar && !Old->Contents && Old->Parts.empty();
  Opaque->Source->Usual = IsUnread ? Old->Usual : Usual;
  return inheriting(Opaque, Usual);
}

Value inheriting(Value Opaque, Value Same) {
  const Symbol *Data = Same ? asCallersData(Same) : nullptr;
  Opaque->Source->Meaning.MeasuresData = Data;
  Opaque->Source->Meaning.IsCallersOwn = Data && Data->isCallersOwn();
  return Opaque;
}

Value sampleOf(Value V) {
  while (V->is(Datum::Choice))
    V = V->first();
  return V;
}

const Symbol *asCallersData(Value V) {
  const Origin *O = restOf(sampleOf(V))->origin();
  if (O && O->Contents)
    return asCallersData(O->Contents);
  return O && !O->Scalar && O->Meaning.isFromCaller() ? &O->Meaning : nullptr;
}

bool growsWithCallersData(Value V) {
  if (!V->is(Datum::Number))
    return V->origin() && V->Source->Meaning.isFromCaller();
  // The greatest of many values is most often that of their sizes.
  bool Grows = unwrapped(V->Scalar)->Kind == Op::Max && V->Scalar->Opaque;
  walk(V->Scalar, [&](const Term *T) {
    Grows |= T->Unknown && T->Unknown->isFromCaller() && !T->Unknown->IsFlag;
    return T->Bounds.Hi > UINT16_MAX && T->Kind != Op::Min &&
           T->Kind != Op::Rem;
  });
  return Grows;
}

/// The integer that \p Usual has been read as, or null.
static const Term *integerIn(Value Usual) {
  if (!Usual)
    return nullptr;
  const Origin *O = Usual->origin();
  if (O && !O->Scalar)
    return integerIn(O->Usual);
  const Term *T = O                          ? O->Scalar
                  : Usual->is(Datum::Number) ? Usual->Scalar
                                             : nullptr;
  if (!T || (O ? T->Type : Usual->Type).Real)
    return nullptr;
  return T->Unknown && T->Unknown->Presumed ? T->Unknown->Presumed : T;
}

Value ValueFactory::alias(Origin *Same, Reason Why) {
  Value V = unknown(Symbol::Foreign, Same->Meaning.Name, Why);
  V->Source->Parent = Same;
  return V;
}

Value ValueFactory::sealed(Value Contents, const Twine &Name) {
  Value V = unknown(Symbol::Foreign, Name, Reason::ComputedOutOfSight);
  V->Source->Contents = Contents;
  return V;
}

Value ValueFactory::list(ArrayRef<Value> Elements) {
  Value List = with(unknown(Symbol::Foreign, "a list", Reason::NoSuchElement),
                    key("size"), integer(Elements.size(), SizeType));
  for (const auto &[I, Element] : llvm::enumerate(Elements))
    List = with(List, index(I), Element);
  return List;
}

Object *ValueFactory::object(Value Initial, StringRef Name) {
  Object &O = *new (Arena) Object;
  O.Id = ObjectCount++;
  O.Initial = Initial;
  O.Name = Name;
  return &O;
}

const Step *ValueFactory::step(Step S) {
  S.Guessed |= (S.From && S.From->Guessed) ||
               (S.What == Step::Computation && S.Other && S.Other->Guessed);
  return new (Arena) Step(S);
}

Value ValueFactory::guessed(Value V) {
  Step S;
  S.What = Step::Access;
  S.From = V.Trail;
  S.Guessed = true;
  return {V.Data, step(S)};
}

const Step *ValueFactory::computed(const Step *A, const Step *B, Op Operation,
                                   const Term *Divisor) {
  Step S;
  S.What = Step::Computation;
  S.From = A;
  S.Other = B;
  S.Operation = Operation;
  S.Divisor = Divisor;
  return step(S);
}

Value ValueFactory::accessed(Value Part, const Step *Holder) {
  if (!Holder)
    return Part;
  Step S;
  S.What = Step::Access;
  S.From = Part.Trail;
  S.Other = Holder;
  return {Part.Data, step(S)};
}

const Term *ValueFactory::convert(const Term *T, Arithmetic From,
                                  Arithmetic To) {
  if (To == BoolType)
    return Terms.truth(T);
  if (To.Real && From.Real)
    return To.Bits < From.Bits ? Terms.make(Op::FromReal, T, To) : T;
  if (To.Real)
    return Terms.make(Op::FromInteger, T, To);
  return Terms.wrap(From.Real ? Terms.make(Op::Truncate, T) : T, To);
}

Value ValueFactory::toNumber(Value V, Arithmetic Type) {
  switch (V->What) {
  case Datum::Number:
    return V->Type == Type
               ? V
               : number(convert(V->Scalar, V->Type, Type), Type, V.Trail);
  case Datum::Zero:
    return number(Terms.constant(0, Type), Type, V.Trail);
  case Datum::Choice:
    return accessed(choose(V->Scalar, toNumber(V->first(), Type),
                           toNumber(V->second(), Type)),
                    V.Trail);
  case Datum::Unknown: {
    Origin *O = V->Source;
    if (!O->Scalar) {
      Symbol S = O->Meaning;
      S.IsFlag |= Type == BoolType;
      S.Presumed = Type.Real ? nullptr : integerIn(O->Usual);
      if (Type.Real && !S.isOpaque()) {
        S.Source = Symbol::Foreign;
        S.Why = Reason::RealFromOutside;
      }
      O->Scalar =
          Terms.symbol(S,
                       Type.Real || !O->Bounds ? Type.range()
                                               : Type.range().meet(*O->Bounds),
                       Type);
      Origins[O->Scalar] = O;
    }
    return number(convert(O->Scalar, O->Scalar->Type, Type), Type, V.Trail);
  }
  default:
    return toNumber(unknown(Symbol::Foreign, "an object", Reason::ReadAsNumber),
                    Type);
  }
}

Value ValueFactory::toNumber(Value V) {
  Value Sample = sampleOf(V);
  if (Sample->is(Datum::Unknown) && Sample->Source->Scalar)
    return toNumber(V, Sample->Source->Scalar->Type);
  return toNumber(V, Sample->is(Datum::Number) ? Sample->Type : LongType);
}

void ValueFactory::constrainNull(Origin &O) {
  if (O.IsNull && O.FollowedWhen)
    O.IsNull->Unknown->Constraint =
        Terms.negate(Terms.both(O.FollowedWhen, O.IsNull));
}

void ValueFactory::follow(Value Pointer, const Term *Path) {
  if (!Pointer->is(Datum::Unknown) || Pointer->Source->Meaning.isOpaque() ||
      Pointer->Source->FollowedWhen)
    return;
  // `p ? p->n : 0` says nothing of p.
  Origin &O = *Pointer->Source;
  const Term *Latest = Path->Kind == Op::And ? (*Path)[1] : Path;
  if (O.IsNull && Latest == Terms.negate(O.IsNull))
    return;
  O.FollowedWhen = Path;
  constrainNull(O);
}

const Term *ValueFactory::truth(Value V) {
  switch (V->What) {
  case Datum::Number:
    return Terms.truth(V->Scalar);
  case Datum::Zero:
    return Terms.constant(0);
  case Datum::Choice:
    return Terms.ite(V->Scalar, truth(V->first()), truth(V->second()));
  case Datum::Unknown: {
    Origin *O = V->Source;
    if (O->Scalar)
      return Terms.truth(O->Scalar);
    if (!O->IsNull) {
      Symbol S = O->Meaning;
      S.IsFlag = S.IsNullTest = true;
      S.Name = S.isOpaque() ? S.Name : "!" + S.Name;
      O->IsNull = Terms.symbol(S, BoolType.range(), BoolType);
      Origins[O->IsNull] = O;
      constrainNull(*O);
    }
    return Terms.negate(O->IsNull);
  }
  case Datum::Aggregate:
    return truth(
        unknown(Symbol::Foreign, "an object", Reason::ReadAsCondition));
  default:
    return Terms.constant(1);
  }
}

static bool areSame(const Datum &A, const Datum &B) {
  if (&A == &B || A.What != B.What)
    return &A == &B;
  switch (A.What) {
  case Datum::Number:
    return A.Scalar == B.Scalar;
  case Datum::Pointer:
    return A.Target == B.Target && A.path() == B.path();
  case Datum::Function:
    return A.Callee == B.Callee;
  default:
    return false;
  }
}

Value ValueFactory::choose(const Term *If, Value Then, Value Else) {
  assert(Then && Else && "both sides of a choice need a value");
  if (If->isConstant() || areSame(*Then.Data, *Else.Data))
    return If->is(0) ? Else : Then;
  if (Then->is(Datum::Number) || Else->is(Datum::Number)) {
    Arithmetic Type = (Then->is(Datum::Number) ? Then : Else)->Type;
    // Only code that did not resolve leaves the two without a common type.
    if (Else->is(Datum::Number) && !(Else->Type == Type))
      Type = Type.Real || Else->Type.Real ? DoubleType : LongType;
    return number(Terms.ite(If, scalar(Then, Type), scalar(Else, Type)), Type,
                  computed(Then.Trail, Else.Trail, Op::Ite));
  }

  if (Then->is(Datum::Aggregate) || Else->is(Datum::Aggregate)) {
    SmallVector<Datum::Part, 8> Parts;
    for (Value Side : {Then, Else})
      for (const auto &Entry : Side->parts())
        if (none_of(Parts,
                    [&](const auto &P) { return P.first == Entry.first; }))
          Parts.emplace_back(Entry.first, choose(If, part(Then, Entry.first),
                                                 part(Else, Entry.first)));
    return aggregate(Parts, choose(If, restOf(Then), restOf(Else)));
  }

  Datum D(Datum::Choice);
  D.Size = Then->Size + Else->Size + 1;
  if (MaxChoices.isExceededBy(D.Size)) {
    forget(Then);
    forget(Else);
    return lost("a value", Reason::TooManyChoices);
  }
  D.Scalar = If;
  D.Held = ArrayRef({Then, Else}).copy(Arena).data();
  return make(D);
}

} // namespace launchlint
