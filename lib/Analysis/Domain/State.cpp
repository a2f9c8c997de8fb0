//===- State.cpp - Memory and the path condition at one point -------------===//

#include "State.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace launchlint {

template <typename T>
static const History<T> *commonTail(const History<T> *A, const History<T> *B) {
  while (A && B && A != B) {
    if (A->Length >= B->Length)
      A = A->Earlier;
    else
      B = B->Earlier;
  }
  return A == B ? A : nullptr;
}

Value StateManager::read(const State &S, const Object *O) const {
  const Value *const *Stored = O->IsWritten ? S.Contents.lookup(O) : nullptr;
  return Stored ? **Stored : O->Initial;
}

void StateManager::write(State &S, Object *O, Value V) {
  assert(V && "storing an empty value");
  S.Contents = Stores.add(S.Contents, O, new (Arena) Value(V));
  S.Writes = push(S.Writes, O);
  O->IsWritten = true;
  ++WriteCount;
}

Value StateManager::current(const State &S, Value V) {
  if (!HasChangedHandle)
    return V;
  if (V->is(Datum::Choice)) {
    Value First = current(S, V->first()), Second = current(S, V->second());
    return First.Data == V->first().Data && Second.Data == V->second().Data
               ? V
               : Values.choose(V->Scalar, First, Second);
  }
  Object *Referent = V->is(Datum::Unknown) ? V->Source->Referent : nullptr;
  if (!Referent)
    return V;
  // What a loop has put in the place of the value is the same handle.
  Value Now = read(S, Referent);
  if (Now->is(Datum::Unknown))
    Now->Source->Referent = Referent;
  return {Now.Data, V.Trail};
}

void StateManager::changeHandle(State &S, Value Old, Value New) {
  HasChangedHandle = true;
  SmallMapVector<Object *, const Term *, 2> WhenMeant;
  auto Collect = [&](auto &Self, Value V, const Term *When) -> void {
    if (V->is(Datum::Choice)) {
      Self(Self, V->first(), Terms.both(When, V->Scalar));
      Self(Self, V->second(), Terms.both(When, Terms.negate(V->Scalar)));
    } else if (Origin *O = V->origin()) {
      if (!O->Referent) {
        O->Referent = Values.object(V, O->Meaning.Name);
        O->Referent->Id = O->Age;
      }
      const Term *&Known = WhenMeant[O->Referent];
      Known = Known ? Terms.either(Known, When) : When;
    }
  };
  Collect(Collect, Old, Terms.constant(1));
  for (auto [Referent, When] : WhenMeant)
    write(S, Referent,
          WhenMeant.size() == 1 ? New
                                : Values.choose(When, New, read(S, Referent)));
  if (WhenMeant.size() == 1)
    New->Source->Referent = WhenMeant.front().first;
}

void StateManager::watch(State &S, Object *O) {
  if (is_contained(S.Watched, O))
    return;
  SmallVector<Object *> Objects(S.Watched);
  Objects.push_back(O);
  setWatched(S, Objects);
}

SmallSetVector<Object *, 8>
StateManager::writtenSince(const State &S, const State &Ancestor) const {
  SmallSetVector<Object *, 8> Written;
  const auto *End = commonTail(S.Writes, Ancestor.Writes);
  for (const auto *W = S.Writes; W != End; W = W->Earlier)
    if (!W->Item->OutOfScope)
      Written.insert(W->Item);
  return Written;
}

SmallVector<const Term *>
StateManager::conditionsSince(PathCondition Path,
                              PathCondition Ancestor) const {
  SmallVector<const Term *> Conditions;
  for (PathCondition End = commonTail(Path, Ancestor); Path != End;
       Path = Path->Earlier)
    Conditions.push_back(Path->Item.Latest);
  std::reverse(Conditions.begin(), Conditions.end());
  return Conditions;
}

const Term *StateManager::decide(const State &S, const Term *Test) {
  if (Test->isConstant())
    return Test;
  const Term *Opposite = Terms.negate(Test);
  PathCondition P = S.Path;
  for (unsigned I = 0; P && !MaxRecalledConditions.isUsedUpBy(I);
       ++I, P = P->Earlier) {
    const Term *Known = P->Item.Latest;
    if (Known == Test || Known == Opposite)
      return Terms.constant(Known == Test);
    // One switch inside another over the same value.
    if (Known->Kind == Op::Equal && Test->Kind == Op::Equal &&
        (*Known)[0] == (*Test)[0] && (*Known)[1]->isConstant() &&
        (*Test)[1]->isConstant())
      return Terms.constant(0);
  }
  return Test;
}

void StateManager::assume(State &S, const Term *Test) {
  assert(!Test->Type.Real && "a condition is 0 or 1");
  Test = decide(S, Test);
  if (Test->isConstant())
    S.Live &= Test->is(1);
  else
    S.Path = push(S.Path, Condition{Test, Terms.both(pathOf(S.Path), Test)});
}

bool StateManager::extends(PathCondition Path, PathCondition Ancestor) {
  return commonTail(Path, Ancestor) == Ancestor;
}

bool StateManager::exclude(PathCondition A, PathCondition B) {
  SmallVector<const Term *> OnlyA = conditionsSince(A, B),
                            OnlyB = conditionsSince(B, A);
  return !OnlyA.empty() && !OnlyB.empty() &&
         OnlyA.front() == Terms.negate(OnlyB.front());
}

const Term *StateManager::merge(State &Into, const State &Other) {
  if (!Into.Live || !Other.Live) {
    if (Other.Live)
      Into = Other;
    return Terms.constant(Other.Live);
  }

  SmallVector<const Term *> Theirs = conditionsSince(Other.Path, Into.Path);
  const Term *Ours = Terms.all(conditionsSince(Into.Path, Other.Path));
  const Term *IsOther = exclude(Other.Path, Into.Path) ? Theirs.front()
                        : Theirs.empty()               ? Terms.negate(Ours)
                                                       : Terms.all(Theirs);
  if (IsOther->isConstant() && Theirs.empty())
    IsOther = Values.truth(Values.lost("a branch", Reason::BranchNotFollowed));

  State Merged = Into;
  Merged.Path = commonTail(Into.Path, Other.Path);
  Merged.Writes = commonTail(Into.Writes, Other.Writes);
  assume(Merged, Terms.either(Terms.all(Theirs), Ours));
  SmallSetVector<Object *, 8> Written = writtenSince(Into, Other);
  Written.set_union(writtenSince(Other, Into));
  for (Object *O : Written)
    write(Merged, O, Values.choose(IsOther, read(Other, O), read(Into, O)));
  if (Other.Watched.data() != Into.Watched.data()) {
    SmallSetVector<Object *, 16> Watched(Into.Watched.begin(),
                                         Into.Watched.end());
    Watched.insert(Other.Watched.begin(), Other.Watched.end());
    if (Watched.size() > Into.Watched.size())
      setWatched(Merged, Watched.getArrayRef());
  }
  Into = Merged;
  return IsOther;
}

// Nothing calls these, so in a file of their own the linker would drop them.
LLVM_DUMP_METHOD void Value::dump() const {
  print(llvm::errs());
  llvm::errs() << '\n';
}

LLVM_DUMP_METHOD void State::dump() const { print(llvm::errs()); }

} // namespace launchlint
