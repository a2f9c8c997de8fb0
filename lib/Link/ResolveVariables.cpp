//===- ResolveVariables.cpp - What the writers of a variable store --------===//

#include "Resolver.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Roles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace launchlint {

static bool isPrevious(SummaryTable::Owner U) {
  while (U && U->Link != StandsFor::Previous)
    U = U.parent();
  return bool(U);
}

std::optional<Quantity> Resolver::anyStored(ArrayRef<VariableSummary *> Writers,
                                            Owner Variable, const Request &R) {
  Symbol Choice;
  // Which of the writers those calls have run is in sight, and is not followed.
  Choice.Source =
      Variable.variable().IsAfterCall ? Symbol::Lost : Symbol::Foreign;
  Choice.Name = Variable->Meaning.Name;
  Choice.Why = Reason::SetByEarlierCall;
  Choice.Family = Table.newFamily();
  Choice.IsFlag = Choice.IsPersistent = true;

  std::optional<Quantity> Any;
  // A writer in a header is met in each file that includes it.
  StringSet<> Seen;
  for (VariableSummary *F : Writers) {
    if (!F->EveryWriteIsKnown)
      return std::nullopt;
    for (SummaryIndex Value :
         concat<SummaryIndex>(MutableArrayRef(F->Initial), F->Stored)) {
      if (Value == NoIndex)
        continue;
      std::optional<Quantity> Q = Shapes.read(F->Values, Value, R);
      if (!Q)
        return std::nullopt;
      // The writer has left this part alone.
      if (isPrevious(Table.ownerOf(Q->Value)))
        continue;
      Q = resolveAll(*Q);
      if (!Seen.insert(toString(Q->Value)).second && Q->Value->isConstant())
        continue;
      if (Any) {
        Q->Value = Terms.ite(Terms.symbol(Choice, BoolType.range(), BoolType),
                             Q->Value, Any->Value);
        absorb(*Q, *Any);
      }
      Any = std::move(Q);
    }
  }
  return Any;
}

std::optional<Quantity> Resolver::readGlobal(Owner Root, const Request &R) {
  if (any_of(R.Path, [](const Request::Step &Step) { return Step.Key == "*"; }))
    return std::nullopt;
  const SummaryTable::Found &Writers = Table.find(
      {Question::Writers, Root.variable().Of, Root.In->File, MaxWritingFiles});
  auto Definition = find_if(Writers.Variables, [](const VariableSummary *F) {
    return F->Initial != NoIndex;
  });
  if (Definition == Writers.Variables.end())
    return std::nullopt;
  addNew(FilesRead, Writers.Files);
  if ((*Definition)->Policy.IsConstant)
    return anyStored(*Definition, Root, R);
  std::optional<Quantity> Any =
      Writers.IsComplete ? anyStored(Writers.Variables, Root, R) : std::nullopt;
  // Code outside the repository can write it too.
  if (Any)
    Any->Guessed = true;
  else if (Root.variable().IsAfterCall && Writers.IsComplete)
    return opaqueLike(R.Wanted, Symbol::Lost, Reason::SetInOtherFile);
  return Any;
}

/// Whether each member that could write a field is defined in some file.
static bool areAllMembersSeen(ArrayRef<VariableSummary *> Writers) {
  return none_of(Writers.front()->UnseenMembers,
                 [&](const std::string &Member) {
                   return all_of(Writers, [&](const VariableSummary *F) {
                     return is_contained(F->UnseenMembers, Member);
                   });
                 });
}

Resolver::Resolution Resolver::findField(Owner U, const Term *S) {
  Request R = {S, {}};
  for (; U && U->Link != StandsFor::Field; U = U.parent())
    R.widen(U);
  if (!U || S->Unknown->IsNullTest)
    return {};
  if (U.variable().Stored)
    return {resolveAll(*U.variable().Stored), nullptr, {}};

  const SummaryTable::Found &Found = Table.find(
      {Question::Writers, U.variable().Of, U.In->File, MaxWritingFiles});
  if (!Found.pointsToSome())
    return {};
  ArrayRef<VariableSummary *> Writers = Found.Variables;
  // A container that is too much to follow holds as much as its user likes.
  auto Unfollowed = [&]() -> Resolution {
    bool IsSize = U.variable().IsSize && R.Path.empty();
    if (IsSize)
      FreeSizes.insert(S);
    if (IsSize == !S->Opaque)
      return {};
    return {IsSize ? opaqueLike(S, Symbol::Input, Reason::None)
                   : opaqueLike(S, Symbol::Foreign, Reason::SetByItsClass),
            nullptr,
            {}};
  };
  if (!Found.IsComplete)
    return S->Opaque || U.variable().IsSize ? Unfollowed() : Resolution();
  addNew(FilesRead, Found.Files);
  StoragePolicy Policy;
  for (const VariableSummary *F : Writers)
    Policy.merge(F->Policy);
  if (Policy.holds() == StoragePolicy::AnyonesValue)
    return {};
  if (Policy.holds() == StoragePolicy::AnyInput) {
    bool IsChoice =
        S->Type.Real || !R.Path.empty() || roleOf(U->Step) != Role::None;
    if (IsChoice || !S->Opaque)
      return {};
    return {opaqueLike(S, Symbol::Input, Reason::None), nullptr, {}};
  }

  std::optional<Quantity> Any =
      areAllMembersSeen(Writers) ? anyStored(Writers, U, R) : std::nullopt;
  if (!Any)
    return Unfollowed();
  Any->Guessed |= !Policy.isSealed();
  return {std::move(Any), nullptr, {}};
}

} // namespace launchlint
