//===- Memory.cpp - Reads and writes through pointers ---------------------===//

#include "Memory.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace launchlint {

void forEachPart(Value V, llvm::function_ref<void(Value)> Visit) {
  Visit(V);
  for (const auto &Part : V->parts())
    forEachPart(Part.second, Visit);
  for (Value Alternative : {V->first(), V->second()})
    if (Alternative)
      forEachPart(Alternative, Visit);
}

Value Memory::read(Value Pointer) {
  Value V = States.current(Now, States.read(Now, Pointer->Target));
  for (Key K : Pointer->path())
    V = States.current(Now, Values.part(V, K));
  return V;
}

void Memory::write(Value Pointer, Value V) {
  States.write(
      Now, Pointer->Target,
      Values.with(States.read(Now, Pointer->Target), Pointer->path(), V));
}

Value Memory::load(Value Place) {
  Value P = Values.resolve(Place);
  if (P->is(Datum::Choice))
    return Values.choose(P->Scalar, load(P->first()), load(P->second()));
  return Shared.noteRead(*P->Target, Values.accessed(read(P), P.Trail));
}

Value Memory::placeOf(Operand Inv) {
  if (Inv.IsPlace)
    return Inv.V;
  return Values.pointer(Temporaries.emplace_back(Values.object(Inv.V)));
}

void Memory::releaseTemporaries(size_t Count) {
  // What is out of scope costs nothing where states merge.
  while (Temporaries.size() > Count)
    Temporaries.pop_back_val()->OutOfScope = true;
}

void Memory::store(Value Place, Value V, bool IsObject) {
  Value P = Values.resolve(Place);
  if (P->is(Datum::Choice)) {
    store(P->first(), Values.choose(P->Scalar, V, load(P->first())), IsObject);
    store(P->second(), Values.choose(P->Scalar, load(P->second()), V),
          IsObject);
    return;
  }
  write(P, V);
  Shared.escapeForgotten();
  Shared.noteStore(P, V, IsObject);
}

std::string Memory::nameOf(Value Place) const {
  if (!Place->is(Datum::Pointer))
    return Place->is(Datum::Unknown) ? "*" + Place->Source->Meaning.Name
                                     : "a value";
  std::string Name = Place->Target->Name.str();
  for (Key K : Place->path())
    if (const auto *Field = dyn_cast<const IdentifierInfo *>(K))
      Name += (Name.empty() ? "" : ".") + Field->getName().str();
  return Name.empty() ? "a value" : Name;
}

void Memory::visitPointee(Value Place, Visited &Seen,
                          llvm::function_ref<void(Value)> Visit) {
  if (Place->is(Datum::Choice)) {
    visitPointee(Place->first(), Seen, Visit);
    visitPointee(Place->second(), Seen, Visit);
    return;
  }
  // Nothing is known yet of what an opaque pointer leads to until it is
  // followed.
  bool MayLead = Place->is(Datum::Unknown) &&
                 (Place->Source->Pointee ||
                  !Place->Source->Meaning.isOpaque() || !isBlank(Place));
  if ((!Place->is(Datum::Pointer) && !MayLead) ||
      !Seen.insert(Place.Data).second)
    return;
  Value P = Values.resolve(Place);
  while (pointsToElement(P))
    P = Values.parentOf(P);
  Value Old = read(P);
  Visit(P);
  visitParts(Old, Seen, Visit);
}

void Memory::visitParts(Value V, Visited &Seen,
                        llvm::function_ref<void(Value)> Visit) {
  forEachPart(V, [&](Value Part) {
    if (Part->is(Datum::Pointer) ||
        (Part->is(Datum::Unknown) &&
         (Part->Source->IsTracked ||
          (Part->Source->Pointee &&
           !isBlank(States.read(Now, Part->Source->Pointee))))))
      visitPointee(Part, Seen, Visit);
    if (!Part->is(Datum::Closure) || !Seen.insert(Part.Data).second)
      return;
    for (const LambdaCapture &Capture : Part->Lambda->captures())
      if (Value Place =
              Capture.capturesVariable()
                  ? Part->captures()->Places.lookup(Capture.getCapturedVar())
                  : Part->captures()->This)
        visitPointee(Place, Seen, Visit);
  });
}

void Memory::forEachReachable(Value V, llvm::function_ref<void(Value)> Visit) {
  Visited Seen;
  visitParts(V, Seen, Visit);
}

void Memory::overwrite(Value Pointer, Symbol::Kind As, Reason Why,
                       bool MayStay) {
  if (Pointer->Target->IsConst)
    return;
  Value Unknown = Values.unknown(As, nameOf(Pointer), Why);
  Unknown->Source->Meaning.IsPersistent = Pointer->Target->IsGlobal;
  Value Old = read(Pointer);
  if (MayStay)
    Values.presume(Unknown, Old);
  else
    Unknown->Source->Meaning.MeasuresData =
        IsFilledFromData || asCallersData(Old);
  // The new value may hold any pointer that the old one did.
  Shared.escape(Old, Keeper::UnseenCode);
  write(Pointer, Unknown);
  Shared.noteInvalidation(*Pointer->Target, Why);
}

void Memory::invalidate(Value Place, Symbol::Kind As, Reason Why,
                        bool MayStay) {
  Visited Seen;
  visitPointee(Place, Seen, [&](Value P) {
    // A number that is only reached by way of the place most often stays.
    Value Old = Place->is(Datum::Pointer) && P->Target != Place->Target
                    ? read(P)
                    : Value();
    bool MayBeFixed =
        Old && (Old->is(Datum::Number) ||
                (Old->is(Datum::Unknown) && Old->Source->Meaning.MayBeFixed));
    overwrite(P, As, Why, MayStay || Old);
    if (Value New = MayBeFixed ? read(P) : Value();
        New && New->is(Datum::Unknown))
      New->Source->Meaning.MayBeFixed = true;
  });
}

void Memory::invalidateReachable(Value V, Symbol::Kind As, Reason Why) {
  forEachReachable(V, [&](Value P) {
    Shared.escapePlace(P, Keeper::UnseenCode);
    overwrite(P, As, Why, /*MayStay=*/true);
  });
}

} // namespace launchlint
