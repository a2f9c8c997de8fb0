//===- Exporter.cpp - From an evaluation to its summary -------------------===//

#include "Exporter.h"
#include "Pointees.h"
#include "Recording/Describe.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// The moment at which a value is looked at.
struct Exporter::View {
  const State *Memory; ///< Null where pointers are not to be followed.
  unsigned Calls;
  size_t FirstShape;
};

Exporter::Exporter(Engine &E, Evaluation &Into)
    : Component(E), Into(Into), Shapes(Into.Shapes) {}

void Exporter::addReachability(const Reachability &R) {
  for (const Term *T : {R.Path, R.NoTrapOrHangBefore, R.EarlierCallsReturned})
    addTerm(T);
}

void Exporter::addTerm(const Term *T) {
  if (T && !T->isConstant() && Walked.insert(T).second)
    PendingTerms.push_back(T);
}

void Exporter::needCalls(const Escapes &Holders) {
  NeededCalls.insert(Holders.ToCalls.begin(), Holders.ToCalls.end());
}

Quantity Exporter::quantityOf(Value V) {
  Quantity Q = describeNumber(E, V, V->Type);
  addTerm(Q.Value);
  return Q;
}

void Exporter::addLink(const Link &L, UnknownValue &U) {
  U.Link = L.What;
  U.Call = L.Call;
  U.Argument = L.Argument;
  U.OtherArgument = L.OtherArgument;
  U.Within = L.Within;
  append_values(U.Within, "*", "[0]");
  U.Within.resize(L.Within.size() + L.Indirection);
  U.Holders = L.Holders;
  needCalls(L.Holders);
  if (L.Call != NoIndex)
    NeededCalls.insert(L.Call);
  if (L.What == StandsFor::Unchanged)
    U.Earlier = shapeOf(L.Held, {nullptr, 0, Shapes.added()}, 0);
  if (L.Variable) {
    U.Variable = Into.Variables.size();
    Into.Variables.push_back(
        {E.Signatures.of(L.Variable),
         L.Held ? std::optional(quantityOf(L.Held)) : std::nullopt, L.IsSize,
         L.IsAfterCall});
  }
}

SummaryIndex Exporter::addUnknown(const Origin *O) {
  auto [It, IsNew] = Unknowns.try_emplace(O, Into.Unknowns.size());
  SummaryIndex Index = It->second;
  if (!IsNew)
    return Index;
  UnknownValue &U = Into.Unknowns.emplace_back();
  U.Meaning = O->Meaning;
  U.Scalar = O->Scalar;
  U.IsNull = O->IsNull;
  U.IsGetter = O->IsGetter;
  U.IsReadLate = O->IsReadLate;
  if (O->Scalar) {
    Quantity Tested = {O->Scalar, {}, {}};
    E.Tests.annotate(Tested, nullptr);
    U.TestedBy = Tested.TestedBy;
  } else {
    for (const Origin *Whole = O; Whole; Whole = Whole->Parent)
      append_range(U.TestedBy, Whole->TestedBy);
  }
  addTerm(O->Scalar);
  addTerm(O->IsNull);
  if (O->Linked)
    addLink(*O->Linked, U);
  std::optional<std::string> Step = O->InParent        ? stepOf(O->InParent)
                                    : O->BehindPointer ? "*"
                                                       : "";
  // An element that a loop reads stands for those of all its turns.
  if (!Step && !cast<const Term *>(O->InParent)->has(Symbol::Turn))
    addTerm(U.Index = cast<const Term *>(O->InParent));
  if (O->Parent && (Step || (U.Index && !U.Index->Opaque))) {
    U.Step = Step.value_or("");
    U.Parent = addUnknown(O->Parent);
  }
  return Index;
}

static Shape shape(Shape::Kind What, SummaryIndex First = NoIndex) {
  Shape S;
  S.What = What;
  S.First = First;
  return S;
}

SummaryIndex Exporter::pointerShape(Value P, const View &In, unsigned Depth) {
  Shape S = shape(Shape::Pointer);
  const Term *Index =
      pointsToElement(P) ? cast<const Term *>(P->path().back()) : nullptr;
  if (!In.Memory)
    return Shapes.add(std::move(S));
  S.Holders = Mem.Shared.holdersOf(*P->Target, In.Calls);
  S.IsCallersOwn = P->Target->IsExposed;
  needCalls(S.Holders);
  bool IsWholeArray = Index && Index->is(0);
  Value Outer;
  Value Held = Mem.States.read(*In.Memory, P->Target);
  for (Key K : P->path().drop_back(IsWholeArray))
    Held = Values.part(Outer = Held, K);
  S.First = shapeOf(Values.accessed(Held, P.Trail), In, Depth + 1);
  if (!IsWholeArray) {
    Shape Array = shape(Shape::Aggregate);
    Array.Parts = {{"[0]", S.First}};
    // A pointer into the middle of an array leads to the other elements too.
    if (Index && Index->isConstant())
      for (const auto &[K, Part] : Outer->parts())
        if (const auto *At = dyn_cast<const Term *>(K); At && At != Index)
          Array.Parts.emplace_back(
              *stepOf(Terms.sub(At, Index)),
              shapeOf(Values.accessed(Part, Outer.Trail), In, Depth + 1));
    S.First = Shapes.add(std::move(Array));
  }
  return Shapes.add(std::move(S));
}

/// Whether \p O has a pointer in it to memory that has been written by \p S.
bool Exporter::leadsToWritten(const Origin &O, const State &S,
                              unsigned Depth) const {
  if (O.Pointee)
    return S.Contents.contains(O.Pointee) ||
           (!MaxShapeDepth.isUsedUpBy(Depth) &&
            leadsToWritten(*O.Pointee->Initial->Source, S, Depth + 1));
  return any_of(O.Parts, [&](const auto &Part) {
    return leadsToWritten(*Part.second, S, Depth);
  });
}

SummaryIndex Exporter::unknownShape(Value V, const View &In, unsigned Depth) {
  const Origin &O = *V->Source;
  SummaryIndex Plain = Shapes.add(shape(Shape::Unknown, addUnknown(&O)));
  if (!In.Memory || !leadsToWritten(O, *In.Memory, Depth))
    return Plain;
  if (O.Pointee) {
    SummaryIndex Pointer = pointerShape(Values.resolve(V), In, Depth);
    Shapes.unshare(Pointer).Second = Plain;
    return Pointer;
  }
  std::map<std::string, Origin *> Written;
  for (const auto &[K, Part] : O.Parts)
    if (std::optional<std::string> Step = stepOf(K);
        Step && leadsToWritten(*Part, *In.Memory, Depth))
      Written[*Step] = Part;
  Shape S = shape(Shape::Aggregate, Plain);
  for (const auto &[Step, Part] : Written)
    S.Parts.emplace_back(Step, shapeOf(Values.unknown(Part), In, Depth + 1));
  return Shapes.add(std::move(S));
}

SummaryIndex Exporter::shapeOf(Value V, const View &In, unsigned Depth) {
  // An object's latest value may be a choice that has the object itself.
  const llvm::SaveAndRestore Inside(Nesting, Nesting + 1);
  if (MaxShapeDepth.isExceededBy(Depth) ||
      MaxShapeNesting.isExceededBy(Nesting) ||
      MaxShapesPerValue.isExceededBy(Shapes.added() - In.FirstShape))
    return Shapes.add({});
  if (In.Memory)
    V = Mem.States.current(*In.Memory, V);
  Shape S;
  switch (V->What) {
  case Datum::Zero:
    return Shapes.add(shape(Shape::Zero));
  case Datum::Unknown:
    return V->Source->Contents ? shapeOf(V->Source->Contents, In, Depth)
                               : unknownShape(V, In, Depth);
  case Datum::Pointer:
    return pointerShape(V, In, Depth);
  case Datum::Function:
  case Datum::Closure:
    return Shapes.add(shape(Shape::Pointer));
  case Datum::Number:
    S.What = Shape::Number;
    S.Scalar = quantityOf(V);
    break;
  case Datum::Aggregate:
    S = shape(Shape::Aggregate, shapeOf(V->first(), In, Depth + 1));
    for (const auto &[K, Part] : V->parts())
      if (std::optional<std::string> Step = stepOf(K))
        S.Parts.emplace_back(
            *Step, shapeOf(Values.accessed(Part, V.Trail), In, Depth + 1));
    break;
  case Datum::Choice:
    S = shape(Shape::Choice, shapeOf(V->first(), In, Depth));
    S.Second = shapeOf(V->second(), In, Depth);
    S.Scalar.Value = V->Scalar;
    addTerm(V->Scalar);
    break;
  }
  return Shapes.add(std::move(S));
}

SummaryIndex Exporter::addShape(Value V, const State &S, unsigned Calls) {
  return shapeOf(V, {&S, Calls, Shapes.added()}, 0);
}

void Exporter::addCall(unsigned Index) {
  ExternalCalls::Record &R = E.Outside.Calls[Index];
  ExternalCall Call = std::move(R.Exported);
  Call.Callee = E.Signatures.of(R.Callee);
  addReachability(Call.Reach);
  for (const auto &[Passed, V, Texts] :
       zip_equal(Call.Arguments, R.Arguments, R.Written)) {
    Passed.Value = addShape(V, R.Before, Index);
    // The callee may write it through the one and read it through the other.
    if (V->is(Datum::Pointer) && !V->Target->IsConst &&
        count_if(R.Arguments, [V = V](Value Other) {
          return Other->is(Datum::Pointer) && mayOverlap(V, Other);
        }) > 1)
      Shapes.unshare(Passed.Value).Holders.Anywhere = true;
    for (const Expr *Text : Texts)
      Passed.Written.push_back(Text && Text->getBeginLoc().isValid()
                                   ? describeArgument(E, Text)
                                   : Argument());
  }
  Into.Calls[Index] = std::move(Call);
}

void Exporter::addAllCalls() {
  for (unsigned I = 0; I < E.Outside.Calls.size(); ++I)
    NeededCalls.insert(I);
}

void Exporter::addFact(const LaunchFact &Fact) {
  for (const Quantity &Q : Fact.sizes())
    addTerm(Q.Value);
  for (const Quantity &Q : make_second_range(Fact.Work.Arguments))
    addTerm(Q.Value);
  addReachability(Fact.Reach);
  for (const Term *T : {Fact.Settings.SharedLimit, Fact.Resident,
                        Fact.Work.RemainderIsUnhandled})
    addTerm(T);
}

Outcome Exporter::addOutcome() {
  Outcome End;
  End.Returns =
      E.Outside.reachability(Mem.Now.Live ? Mem.path() : Terms.constant(0));
  if (E.Flow.Pruned)
    End.Returns.KnownPath = Terms.constant(1);
  addReachability(End.Returns);
  if (!E.Flow.Throwers && !E.Flow.Pruned) {
    End.Throws = E.Outside.Thrown ? E.Outside.Thrown : Terms.constant(0);
    End.ThrownType = E.Outside.ThrownType;
    addTerm(End.Throws);
  }
  End.IsQuiet =
      !Mem.Shared.hasUnseenCodeRun() &&
      none_of(Mem.States.writtenSince(Mem.Now, State()),
              [](const Object *O) { return O->IsGlobal || O->IsOpaque; });
  End.EndsLate = Mem.Shared.hasChanges();
  if (!Mem.Now.Live)
    return End;
  const unsigned Calls = E.Outside.Calls.size();
  End.Result = addShape(E.Result.V, Mem.Now, Calls);
  // A pointer into the caller's object is only good for as long as that is
  // unchanged.
  for (Shape &S : Into.Shapes)
    S.Holders.Anywhere |= S.IsCallersOwn;
  for (Value V : E.Parameters) {
    End.Afterwards.push_back(addShape(V, Mem.Now, Calls));
    // Whoever has kept it, this is what it holds now.
    Shape &Left = Shapes.unshare(End.Afterwards.back());
    Left.Holders = {};
    Left.IsCallersOwn = false;
  }

  auto ObjectOf = [](Value V) {
    return V->is(Datum::Pointer) ? V->Target : V->Source->Pointee;
  };
  Mem.Shared.escape(E.Result.V, Keeper::UnseenCode);
  for (Value V : E.Parameters)
    if (Object *O = ObjectOf(V); O && Mem.Now.Contents.contains(O))
      Mem.Shared.escape(Mem.held(O), Keeper::UnseenCode);
  for (Value V : E.Parameters)
    if (const Object *O = ObjectOf(V)) {
      Escapes Holders = Mem.Shared.holdersOf(*O, Calls);
      End.Keeps.Anywhere |= Holders.Anywhere;
      append_range(End.Keeps.ToCalls, Holders.ToCalls);
    }
  needCalls(End.Keeps);
  return End;
}

bool mayBeCalledUnseen(UnitContext &Shared, const Decl *Code) {
  const auto *F = dyn_cast<FunctionDecl>(Code);
  if (!F)
    return false;
  const FunctionInfo &Info = Shared.Prog.info(F);
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  return Info.AddressTaken || Info.CalledUnseen ||
         (Method && Method->isVirtual()) ||
         Shared.Unit.isNamedOutsideTree(F->getIdentifier()) ||
         Shared.Unit.skippedCode().Used.contains(identifierOf(F)) ||
         Shared.Reach.NotFollowed.contains(F) ||
         Shared.Reach.Escaped.contains(F);
}

void describeEntry(UnitContext &Shared, const Decl *Code,
                   FunctionSummary &Into) {
  const auto *F = dyn_cast<FunctionDecl>(Code);
  if (!F)
    return;
  Into.Of = Shared.Signatures.of(F);
  Into.Start = entryPointOf(F, Shared.Unit);
  Into.Callers.IsMain = F->isMain();
  Into.Callers.IsExported = isExported(F) && !F->hasAttr<WeakAttr>();
  Into.Callers.HasCallerInFile = Shared.Prog.hasCaller(F);
  Into.Callers.MayBeCalledUnseen = mayBeCalledUnseen(Shared, F);
}

void Exporter::finish() {
  Into.Calls.resize(E.Outside.Calls.size());
  for (unsigned Added = 0;
       !PendingTerms.empty() || Added < NeededCalls.size();) {
    if (PendingTerms.empty()) {
      addCall(NeededCalls[Added++]);
      continue;
    }
    const Term *T = PendingTerms.pop_back_val();
    for (const Term *Operand : T->Operands)
      addTerm(Operand);
    if (!T->Unknown)
      continue;
    addTerm(T->Unknown->Constraint);
    addTerm(T->Unknown->Presumed);
    if (const Origin *O = Values.originOf(T))
      addUnknown(O);
  }
}

} // namespace launchlint
