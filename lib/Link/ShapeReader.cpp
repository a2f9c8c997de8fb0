//===- ShapeReader.cpp - Reads a number out of a shape --------------------===//

#include "ShapeReader.h"
#include "Rewriter.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

using Owner = SummaryTable::Owner;

void Request::widen(Owner Part) {
  IsLate |= Part->IsReadLate;
  if (Part->Index || !Part->Step.empty())
    Path.insert(Path.begin(), {Part->Step, Part, Part->Index});
}

Request Request::within(Owner Root) const {
  Request Whole = *this;
  Whole.IsLate |= Root->IsReadLate;
  for (const std::string &Key : reverse(Root->Within))
    Whole.Path.insert(Whole.Path.begin(), {Key, {}});
  return Whole;
}

bool ShapeReader::mayBeKept(const Evaluation &F, const Escapes &Holders,
                            unsigned Depth) {
  return Holders.Anywhere || any_of(Holders.ToCalls, [&](SummaryIndex Call) {
           const FunctionSummary *Callee =
               !MaxHandovers.isUsedUpBy(Depth)
                   ? Table.definitionOf(F.Calls[Call].Callee, F)
                   : nullptr;
           return !Callee || !Callee->End ||
                  mayBeKept(Callee->Values, Callee->End->Keeps, Depth + 1);
         });
}

bool ShapeReader::isKeptInSight(const Evaluation &F, const Escapes &Holders) {
  return any_of(Holders.ToCalls, [&](SummaryIndex Call) {
    const FunctionSummary *Callee = Table.definitionOf(F.Calls[Call].Callee, F);
    return Callee && Callee->End &&
           mayBeKept(Callee->Values, Callee->End->Keeps);
  });
}

const Term *ShapeReader::convert(const Term *Number, const Term *Wanted) {
  if (Wanted->Unknown->IsNullTest)
    return Terms.negate(Terms.truth(Number));
  if (Wanted->Type == BoolType)
    return Terms.truth(Number);
  if (!Wanted->Type.Real)
    return Terms.wrap(Number->Type.Real ? Terms.make(Op::Truncate, Number)
                                        : Number,
                      Wanted->Type);
  return Number->Type.Real ? Number
                           : Terms.make(Op::FromInteger, Number, Wanted->Type);
}

/// The name of \p Like, with \p Whole in the place of what it is a part of.
static std::string nameWithin(StringRef Whole, Owner Like) {
  if (!Like)
    return Whole.str();
  StringRef Name = Like->Meaning.Name, Outer = Like.parent()->Meaning.Name;
  if (Outer.empty())
    return (Whole + (Whole.empty() || Name.empty() ? "" : ".") + Name).str();
  size_t At = Name.starts_with(Outer) ? 0 : Name.rfind(Outer);
  if (At == StringRef::npos)
    return Name.str();
  StringRef Rest = Name.drop_front(At + Outer.size());
  return (Name.take_front(At) + Whole +
          (Whole.empty() ? Rest.ltrim(".->") : Rest))
      .str();
}

Owner ShapeReader::partOf(Owner Whole, const Request::Step &Step) {
  if (Owner Known = Table.findPart(Whole, Step.Key))
    return Known;
  UnknownValue Part;
  Part.Step = Step.Key;
  Part.Meaning = Whole->Meaning;
  Part.Meaning.Name = nameWithin(Whole->Meaning.Name, Step.Like);
  Part.TestedBy = Whole->TestedBy;
  if (Step.Like) {
    const UnknownValue &Like = *Step.Like;
    Part.IsGetter = Like.IsGetter;
    // Only the reader has seen that it is a field which its class sets.
    if (!Part.Meaning.isOpaque() && Like.Meaning.isOpaque()) {
      Part.Meaning.Source = Like.Meaning.Source;
      Part.Meaning.Why = Like.Meaning.Why;
    }
    if (Like.Link == StandsFor::Field && !Whole->Meaning.isOpaque()) {
      Part.Link = Like.Link;
      Part.Variable = Whole.In->Variables.size();
      Whole.In->Variables.push_back(Step.Like.variable());
    }
  }
  return Table.addPart(Whole, std::move(Part));
}

const Term *ShapeReader::symbolFor(Owner U, const Term *Wanted) {
  const Symbol &Like = *Wanted->Unknown;
  if (U->Scalar)
    return convert(U->Scalar, Wanted);
  const Term *&Known = Like.IsNullTest ? U->IsNull : U->Scalar;
  if (Known)
    return Known;
  Symbol S = U->Meaning;
  S.IsFlag = Like.IsFlag;
  S.IsNullTest = Like.IsNullTest;
  S.Enumerators = Like.Enumerators;
  // As a `dim3` is, when the caller too has it from outside.
  if (!S.isOpaque() && Like.isOpaque()) {
    S.Source = Like.Source;
    S.Why = Like.Why;
  }
  if (S.IsNullTest && !S.isOpaque())
    S.Name = "!" + S.Name;
  Known = Terms.symbol(S, Wanted->Type.range(), Wanted->Type);
  Table.noteSymbols(U);
  return Known;
}

Quantity ShapeReader::readUnknown(Owner U, Steps Path, const Request &R) {
  for (const Request::Step &Step : Path)
    U = partOf(U, Step);
  U->IsReadLate |= R.IsLate;
  return {symbolFor(U, R.Wanted), {}, U->TestedBy};
}

std::optional<Quantity> ShapeReader::readPointer(Evaluation &F, const Shape &S,
                                                 Steps Path, const Request &R) {
  if (Path.empty() && S.Second != NoIndex)
    return readShape(F, S.Second, Path, R);
  if (Path.empty())
    return R.Wanted->Unknown->IsNullTest
               ? std::optional(Quantity{Terms.constant(0), {}, {}})
               : std::nullopt;
  if (Path.front().Key != "*" || (R.IsLate && mayBeKept(F, S.Holders)))
    return std::nullopt;
  std::optional<Quantity> Q = readShape(F, S.First, Path.drop_front(), R);
  if (Q)
    Q->Guessed |= R.IsLate && S.IsCallersOwn;
  return Q;
}

/// A choice among the elements, since the first step's index is not constant.
std::optional<Quantity> ShapeReader::readElement(Evaluation &F,
                                                 const Shape &Array, Steps Path,
                                                 const Request &R) {
  std::optional<Quantity> Any = readShape(F, Array.First, Path, R);
  if (!Any) {
    Symbol Other = *R.Wanted->Unknown;
    Other.Family = Table.newFamily();
    Any = {Terms.symbol(Other, R.Wanted->Bounds, R.Wanted->Type), {}, {}};
  }
  for (const auto &[Key, Part] : Array.Parts) {
    std::optional<Quantity> One = readShape(F, Part, Path.drop_front(), R);
    int64_t At = 0;
    if (!One || StringRef(Key).trim("[]").getAsInteger(10, At))
      return std::nullopt;
    absorb(*Any, *One);
    Any->Value = Terms.ite(Terms.equal(Path.front().Index, Terms.constant(At)),
                           One->Value, Any->Value);
  }
  return Any;
}

std::optional<Quantity> ShapeReader::readShape(Evaluation &F,
                                               SummaryIndex Value, Steps Path,
                                               const Request &R) {
  if (Value == NoIndex)
    return std::nullopt;
  const Shape &S = F.Shapes[Value];
  bool CallsGetter =
      !Path.empty() && Path.front().Like && Path.front().Like->IsGetter;
  switch (S.What) {
  case Shape::Opaque:
    return std::nullopt;
  case Shape::Zero:
    if (any_of(Path, [](const Request::Step &Step) {
          return Step.Key == "*" || (Step.Like && Step.Like->IsGetter);
        }))
      return std::nullopt;
    return Quantity{convert(Terms.constant(0), R.Wanted), {}, {}};
  case Shape::Number: {
    if (!Path.empty())
      return std::nullopt;
    Quantity Q = S.Scalar;
    Q.Value = convert(Q.Value, R.Wanted);
    return Q;
  }
  case Shape::Unknown:
    if (any_of(Path, [](const Request::Step &Step) { return Step.Index; }))
      return std::nullopt;
    return readUnknown({&F, S.First}, Path, R);
  case Shape::Aggregate:
    if (Path.empty())
      return std::nullopt;
    if (Path.front().Index)
      return readElement(F, S, Path, R);
    for (const auto &[Key, Part] : S.Parts)
      if (Key == Path.front().Key)
        return readShape(F, Part, Path.drop_front(), R);
    // A getter of an object that has been changed may give anything.
    return CallsGetter ? std::nullopt : readShape(F, S.First, Path, R);
  case Shape::Pointer:
    return readPointer(F, S, Path, R);
  case Shape::Choice: {
    std::optional<Quantity> Then = readShape(F, S.First, Path, R),
                            Else = readShape(F, S.Second, Path, R);
    // A pointer that is followed is not null.
    if (!Path.empty() && Path.front().Key == "*" &&
        F.Shapes[Then ? S.Second : S.First].What == Shape::Zero)
      return Then ? Then : Else;
    if (!Then || !Else)
      return std::nullopt;
    absorb(*Then, *Else);
    Then->Value = Terms.ite(S.Scalar.Value, Then->Value, Else->Value);
    return Then;
  }
  }
  llvm_unreachable("unknown shape");
}

} // namespace launchlint
