//===- State.cpp - Memory and the path condition at one point -------------===//

#include "State.h"

using namespace llvm;

namespace launchlint {

/// How far back `decide` looks. The solver sees the whole path later.
static constexpr unsigned MaxRecall = 64;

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
  const Value *const *Stored = S.Contents.lookup(O);
  return Stored ? **Stored : O->Initial;
}

void StateManager::write(State &S, Object *O, Value V) {
  assert(V && "storing an empty value");
  S.Contents = Stores.add(S.Contents, O, new (Arena) Value(V));
  S.Writes = push(S.Writes, O);
  ++WriteCount;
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
  for (unsigned I = 0; P && I < MaxRecall; ++I, P = P->Earlier) {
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
    IsOther = Values.truth(Values.lost("a branch", "could not be followed"));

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

} // namespace launchlint
