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

Value Memory::load(Value Place) {
  Value P = Values.resolve(Place);
  if (P->is(Datum::Choice))
    return Values.choose(P->Scalar, load(P->first()), load(P->second()));
  Value V = States.read(Now, P->Target);
  for (Key K : P->path())
    V = Values.part(V, K);
  return Values.accessed(V, P.Trail);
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

void Memory::store(Value Place, Value V) {
  Value P = Values.resolve(Place);
  if (P->is(Datum::Choice)) {
    store(P->first(), Values.choose(P->Scalar, V, load(P->first())));
    store(P->second(), Values.choose(P->Scalar, load(P->second()), V));
    return;
  }
  States.write(Now, P->Target,
               Values.with(States.read(Now, P->Target), P->path(), V));
}

Value Memory::expose(Value Place, Value V) {
  Value P = Values.resolve(Place);
  if (!P->is(Datum::Pointer) || !P->Target->IsExposed)
    return V;
  // Two such objects may be one.
  Exposure += std::exchange(LastExposed, P->Target) != P->Target;
  Step S;
  S.What = Step::Access;
  S.From = V.Trail;
  S.Exposure = Exposure;
  return {V.Data, Values.step(S)};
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

void Memory::invalidate(Value Place, Invalidation &Inv) {
  if (Place->is(Datum::Choice)) {
    invalidate(Place->first(), Inv);
    invalidate(Place->second(), Inv);
    return;
  }
  // Nothing is known yet of what an opaque pointer leads to until it is
  // followed.
  bool MayLead = Place->is(Datum::Unknown) &&
                 (Place->Source->Pointee || !Place->Source->Meaning.isOpaque());
  if (!Place->is(Datum::Pointer) && !MayLead)
    return;
  if (!Inv.Seen.insert(Place.Data).second)
    return;
  Value P = Values.resolve(Place);
  // A pointer to an element leads to all of its array.
  if (!P->path().empty() && isa<const Term *>(P->path().back()))
    P = Values.pointer(P->Target, P->path().drop_back());
  Value Old = load(P);
  if (!P->Target->IsConst)
    store(P, Values.unknown(Inv.As, nameOf(P), Inv.Why));
  invalidateReachable(Old, Inv);
}

void Memory::invalidateReachable(Value V, Invalidation &Inv) {
  forEachPart(V, [&](Value Part) {
    if (Part->is(Datum::Pointer))
      invalidate(Part, Inv);
    if (!Part->is(Datum::Closure) || !Inv.Seen.insert(Part.Data).second)
      return;
    for (const LambdaCapture &Capture : Part->Lambda->captures())
      if (Value Place =
              Capture.capturesVariable()
                  ? Part->captures()->Places.lookup(Capture.getCapturedVar())
                  : Part->captures()->This)
        invalidate(Place, Inv);
  });
}

void Memory::invalidate(Value Place, Symbol::Kind As, const Twine &Why) {
  Invalidation Inv{As, Why.str(), llvm::DenseSet<const Datum *>()};
  invalidate(Place, Inv);
}

void Memory::invalidateReachable(Value V, Symbol::Kind As, const Twine &Why) {
  Invalidation Inv{As, Why.str(), llvm::DenseSet<const Datum *>()};
  invalidateReachable(V, Inv);
}

} // namespace launchlint
