//===- Aliases.cpp - Objects that have more than one name -----------------===//

#include "Aliases.h"
#include "Memory.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static bool isIndirect(const Object &O) { return O.IsExposed || O.IsOpaque; }

static bool isShared(const Object &O) {
  return !O.IsConst &&
         (isIndirect(O) || O.IsExternal || O.KeptBy != Keeper::Nobody);
}

static bool mayBeSame(const Object &A, const Object &B) {
  auto Reaches = [](const Object &From, const Object &To) {
    if (isIndirect(To))
      return isIndirect(From);
    // The caller of an entry point has no pointer to its locals.
    return From.IsOpaque ? To.KeptBy != Keeper::Nobody
                         : From.IsExposed && To.IsGlobal;
  };
  return &A != &B && (Reaches(A, B) || Reaches(B, A));
}

void Aliases::escapePlace(Value Place, Keeper By) {
  Object *O = Place->Target;
  if (O->IsConst)
    return;
  O->KeptBy = std::max(O->KeptBy, By);
  if (!is_contained(Lent, O))
    LostAfter.try_emplace(O, ExternalCalls);
  else if (auto &Calls = LentTo[O]; !is_contained(Calls, ExternalCalls - 1))
    Calls.push_back(ExternalCalls - 1);
  if (!is_contained(EscapedParts[O], Place->path()))
    EscapedParts[O].push_back(Place->path());
  if (!isBlank(Mem.held(O)))
    Mem.States.watch(Mem.Now, O);
}

void Aliases::escape(Value V, Keeper By) {
  forEachPart(V, [&](Value Part) {
    if (Part->is(Datum::Closure))
      LostLambdas.insert(Part->Lambda);
    else if (Part->is(Datum::Function))
      LostFunctions.insert(Part->Callee);
  });
  Mem.forEachReachable(V, [&](Value Place) { escapePlace(Place, By); });
}

void Aliases::escapeForgotten() {
  for (Value V : Values.takeForgotten()) {
    escape(V, Keeper::UnseenCode);
    Mem.forEachReachable(V, [&](Value Place) { Strays.insert(Place->Target); });
  }
}

void Aliases::lendAsConst(Value Pointer) { LentAsConst.push_back(Pointer); }

void Aliases::noteConstIsCastAway(Value Pointer) {
  bool MayBeAny = false;
  forEachPart(Pointer, [&](Value Part) {
    MayBeAny |=
        Part->is(Datum::Pointer) ? Part->Target->IsOpaque : isOpaque(Part);
  });
  if (!MayBeAny)
    return;
  for (Value Lent : std::exchange(LentAsConst, {})) {
    escape(Lent, Keeper::UnseenCode);
    Strays.insert(Lent->Target);
  }
}

Escapes Aliases::holdersOf(const Object &O, unsigned Calls) const {
  Escapes Holders;
  if (O.IsConst)
    return Holders;
  auto Lost = LostAfter.find(&O);
  Holders.Anywhere = O.IsGlobal || O.IsOpaque ||
                     (Lost != LostAfter.end() && Lost->second <= Calls);
  copy_if(LentTo.lookup(&O), std::back_inserter(Holders.ToCalls),
          [&](unsigned Call) { return Call < Calls; });
  return Holders;
}

void Aliases::linkUnchanged(const Object &O, Value Old, Value New) {
  Link Unchanged = {StandsFor::Unchanged};
  Unchanged.Held = Old;
  Unchanged.Holders = holdersOf(O, ExternalCalls);
  if (!Unchanged.Holders.Anywhere || Old->is(Datum::Unknown))
    Values.link(*New->Source, std::move(Unchanged));
}

/// Whether \p V already allows for all that \p Holders may do.
static bool allowsFor(Value V, const Escapes &Holders) {
  const Link *L = V->is(Datum::Unknown) ? V->Source->Linked : nullptr;
  return L && L->What == StandsFor::Unchanged &&
         L->Holders.Anywhere == Holders.Anywhere &&
         L->Holders.ToCalls == Holders.ToCalls;
}

void Aliases::overwrite(Object *O, function_ref<bool(ArrayRef<Key>, Value)> Hit,
                        Symbol::Kind As, Reason Why,
                        function_ref<const Term *()> If) {
  Value Old = Mem.held(O), New = Old;
  SmallVector<Key, 4> Path;
  auto Visit = [&](auto &Self, Value V) -> void {
    for (const auto &[K, Part] : V->parts()) {
      Path.push_back(K);
      Self(Self, Part);
      Path.pop_back();
    }
    // The zeros of an aggregate are in no part.
    if (isBlank(restOf(V)) || !Hit(Path, V) ||
        (IsClobbering && allowsFor(V, holdersOf(*O, ExternalCalls))))
      return;
    Value Unknown =
        Values.unknown(As, Mem.nameOf(Values.pointer(O, Path)), Why);
    // Most often nothing has written it after all.
    Values.presume(Unknown, V);
    Unknown->Source->Meaning.MayBeFixed = V->is(Datum::Number);
    if (IsClobbering && ExternalCalls)
      linkUnchanged(*O, V, Unknown);
    New =
        Values.with(New, Path, If ? Values.choose(If(), Unknown, V) : Unknown);
  };
  Visit(Visit, Old);
  if (New.Data != Old.Data)
    Mem.States.write(Mem.Now, O, New);
}

/// Whether one of the two parts is within the other.
static bool overlap(ArrayRef<Key> A, ArrayRef<Key> B) {
  return A.take_front(B.size()) == B.take_front(A.size());
}

static bool holdsKnown(Value V) {
  return !isBlank(restOf(V)) || any_of(V->parts(), [](const Datum::Part &P) {
    return holdsKnown(P.second);
  });
}

void Aliases::forEachWatched(function_ref<void(Object *)> Visit) {
  escapeForgotten();
  Strays.remove_if([](const Object *O) { return O->OutOfScope || O->IsConst; });
  for (Object *O : Strays)
    if (holdsKnown(Mem.held(O)))
      Mem.States.watch(Mem.Now, O);

  SmallVector<Object *, 16> Left;
  for (Object *O : Mem.Now.Watched) {
    if (O->OutOfScope)
      continue;
    Visit(O);
    if (holdsKnown(Mem.held(O)))
      Left.push_back(O);
  }
  if (Left.size() < Mem.Now.Watched.size())
    Mem.States.setWatched(Mem.Now, Left);
}

static bool anyPart(ArrayRef<Key>, Value) { return true; }

void Aliases::overwriteEscaped(Object *O, Reason Why) {
  Why.IsThroughKeptPointer = true;
  overwrite(
      O,
      [&](ArrayRef<Key> Path, Value) {
        return any_of(EscapedParts[O],
                      [&](ArrayRef<Key> Part) { return overlap(Part, Path); });
      },
      // Code in sight may be all that holds a pointer which was forgotten.
      O->KeptBy == Keeper::Library || Strays.contains(O) ? Symbol::Lost
                                                         : Symbol::Foreign,
      Why);
}

void Aliases::clobber(Keeper Runs, Reason Why) {
  bool IsUnseen = Runs == Keeper::UnseenCode;
  Exposure += IsUnseen;
  Changes += IsUnseen;
  SaveAndRestore Clobbering(IsClobbering, true);
  forEachWatched([&](Object *O) {
    if (O->IsOpaque && IsUnseen)
      overwrite(O, anyPart, Symbol::Foreign, Why);
    else if (O->KeptBy >= Runs)
      overwriteEscaped(O, Why);
  });
}

static const IdentifierInfo *fieldAt(ArrayRef<Key> Path) {
  return Path.empty() ? nullptr : dyn_cast<const IdentifierInfo *>(Path.back());
}

/// The entry point's parameter that points or refers to \p O itself.
static const Link *parameterOf(const Object &O) {
  if (!O.IsExposed || !O.Initial->is(Datum::Unknown))
    return nullptr;
  const Origin *Held = O.Initial->Source;
  const Link *L = (Held->BehindPointer ? Held->Parent : Held)->Linked;
  return L && L->What == StandsFor::Parameter &&
                 bool(Held->BehindPointer) == !L->Indirection
             ? L
             : nullptr;
}

const Term *Aliases::areSame(const Object &A, const Object &B) {
  Value Flag = Values.unknown(Symbol::Foreign, A.Name.empty() ? "this" : A.Name,
                              Reason::ThroughAnotherPointer);
  Flag->Source->Meaning.IsFlag = true;
  if (const Link *First = parameterOf(A), *Second = parameterOf(B);
      First && Second) {
    Link Aliased = {StandsFor::Aliased, NoIndex, First->Argument};
    Aliased.OtherArgument = Second->Argument;
    Values.link(*Flag->Source, Aliased);
  }
  const Term *Same = Values.scalar(Flag, BoolType);
  AllDistinct[Same] = Terms.constant(0);
  return Same;
}

void Aliases::noteStore(Value Place, Value V, bool IsObject) {
  Object *Target = Place->Target;
  if (!isShared(*Target)) {
    if (GlobalsOutlive && Target->IsGlobal)
      escape(V, Keeper::UnseenCode);
    return;
  }
  ++Changes;
  if (Target->IsOpaque)
    escape(V, Keeper::UnseenCode);
  else if (!V->is(Datum::Number))
    Mem.forEachReachable(
        V, [&](Value Reached) { escapePlace(Reached, Keeper::UnseenCode); });
  // C++ lets a store change only an object of its own type, and a field is no
  // other field.
  auto Hit = [&](ArrayRef<Key> Path, Value Old) {
    if (IsObject || V->is(Datum::Aggregate) || Old->is(Datum::Unknown))
      return true;
    // A dim3 lists all its parts, and those are judged one by one.
    if (Old->parts().size() == 3 &&
        Old->parts().back().first == Values.key("z"))
      return false;
    if (V->is(Datum::Number) && Old->is(Datum::Number) &&
        (V->Type.Bits != Old->Type.Bits || V->Type.Real != Old->Type.Real))
      return false;
    if (V->is(Datum::Number) != Old->is(Datum::Number) &&
        !Old->is(Datum::Aggregate) && !Old->is(Datum::Zero) &&
        !V->is(Datum::Zero))
      return false;
    return !fieldAt(Path) || !fieldAt(Place->path()) ||
           Old->is(Datum::Aggregate) || Path.back() == Place->path().back();
  };
  forEachWatched([&](Object *O) {
    if (!mayBeSame(*O, *Target))
      return;
    if (O->IsOpaque || Target->IsOpaque)
      overwrite(O, Hit, Symbol::Lost, Reason::ThroughAnotherPointer);
    else
      overwrite(O, Hit, Symbol::Lost, Reason::ThroughAnotherPointer,
                [&] { return areSame(*O, *Target); });
  });
  Mem.States.watch(Mem.Now, Target);
}

void Aliases::noteLibraryWrite(Value Pointer, Reason Why) {
  if (Pointer->is(Datum::Choice)) {
    noteLibraryWrite(Pointer->first(), Why);
    noteLibraryWrite(Pointer->second(), Why);
    return;
  }
  // Following an opaque pointer would make an object of which nothing is known.
  bool IsOpaque = isOpaque(Pointer);
  if (IsOpaque ? Pointer->Source->IsAllocation : Pointer->is(Datum::Zero))
    return;
  const Object *Target = IsOpaque ? nullptr : Values.resolve(Pointer)->Target;
  if (!Target || Target->IsOpaque) {
    SaveAndRestore Clobbering(IsClobbering, true);
    forEachWatched([&](Object *O) {
      if (O->KeptBy != Keeper::Nobody && !isIndirect(*O))
        overwriteEscaped(O, Why);
    });
  } else if (Target->IsExposed) {
    forEachWatched([&](Object *O) {
      if (O->IsExposed && O != Target)
        overwrite(O, anyPart, Symbol::Lost, Reason::ThroughAnotherPointer,
                  [&] { return areSame(*O, *Target); });
    });
  }
}

void Aliases::noteBorrowed(Value Place) {
  if (any_of(Place->path(), IsaPred<const Term *>))
    Place->Target->LendsElement = true;
}

void Aliases::noteHandover(Value From, Value To) {
  if (!From->is(Datum::Pointer) || !To->is(Datum::Pointer) ||
      !From->Target->LendsElement)
    return;
  for (Object *O : {From->Target, To->Target}) {
    O->IsOpaque = O->LendsElement = true;
    Mem.States.watch(Mem.Now, O);
  }
}

void Aliases::noteInvalidation(const Object &Changed, Reason Why) {
  if (Changed.KeptBy != Keeper::Nobody || Changed.IsOpaque)
    forEachWatched([&](Object *O) {
      if (O != &Changed &&
          (O->IsOpaque || (Changed.IsOpaque && O->KeptBy == Keeper::Library)))
        overwrite(O, anyPart, Symbol::Lost, Why);
    });
}

Value Aliases::withExposure(Value V, unsigned When) {
  Step S;
  S.What = Step::Access;
  S.From = V.Trail;
  S.Exposure = When;
  return {V.Data, Values.step(S)};
}

Value Aliases::stamp(Value Place, Value V) {
  Value P = Values.resolve(Place);
  return P->is(Datum::Pointer) && P->Target->IsExposed
             ? withExposure(V, Exposure)
             : V;
}

Value Aliases::noteRead(const Object &O, Value V) {
  if (O.IsSupposed && V.Data == O.Initial.Data)
    return Values.guessed(V);
  if (!V->is(Datum::Unknown) || !isShared(O))
    return V;
  V->Source->IsReadLate |= hasChanges();
  unsigned &Last =
      ChangesAtLastRead.try_emplace(V->Source, Changes).first->second;
  return std::exchange(Last, Changes) == Changes ? V
                                                 : withExposure(V, UINT_MAX);
}

} // namespace launchlint
