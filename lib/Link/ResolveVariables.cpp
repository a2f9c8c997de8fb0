//===- ResolveVariables.cpp - What the writers of a variable store --------===//

#include "Resolver.h"
#include "launchlint/Policy/Roles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace launchlint {

/// A variable that more files name is not worth their parse.
static constexpr unsigned MaxWritingFiles = 12;

static bool isPrevious(SummaryTable::Owner U) {
  while (U && U->Link != Linkage::Previous)
    U = U.parent();
  return bool(U);
}

std::optional<Quantity> Resolver::anyStored(ArrayRef<FunctionSummary *> Writers,
                                            Owner Variable, const Request &R) {
  Symbol Choice;
  // Which of the writers those calls have run is in sight, and is not followed.
  Choice.Source = Variable->IsAfterCall ? Symbol::Lost : Symbol::Foreign;
  Choice.Name = Variable->Meaning.Name;
  Choice.Why = Reason::SetByEarlierCall;
  Choice.Family = Table.newFamily();
  Choice.IsFlag = Choice.IsPersistent = true;

  std::optional<Quantity> Any;
  // A writer in a header is met in each file that includes it.
  StringSet<> Seen;
  for (FunctionSummary *F : Writers) {
    if (!F->Stores.AreAll)
      return std::nullopt;
    for (SummaryIndex Value : concat<SummaryIndex>(
             MutableArrayRef(F->Stores.Initial), F->Stores.Values)) {
      if (Value == NoIndex)
        continue;
      std::optional<Quantity> Q = Shapes.read(*F, Value, R);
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
      {Question::Writers, *Root->Variable, Root.In->File, MaxWritingFiles});
  auto Definition = find_if(Writers.Summaries, [](const FunctionSummary *F) {
    return F->Stores.Initial != NoIndex;
  });
  if (Definition == Writers.Summaries.end())
    return std::nullopt;
  for (const FunctionSummary *F : Writers.Summaries)
    FilesRead.push_back(F->File);
  if ((*Definition)->Stores.IsConstant)
    return anyStored(*Definition, Root, R);
  std::optional<Quantity> Any =
      Writers.IsComplete ? anyStored(Writers.Summaries, Root, R) : std::nullopt;
  // Code outside the repository can write it too.
  if (Any)
    Any->Guessed = true;
  else if (Root->IsAfterCall && Writers.IsComplete)
    return opaqueLike(R.Wanted, Symbol::Lost, Reason::SetInOtherFile);
  return Any;
}

/// Whether each member that could write a field is defined in some file.
static bool areAllMembersSeen(ArrayRef<FunctionSummary *> Writers) {
  return none_of(Writers.front()->Stores.UnseenMembers,
                 [&](const std::string &Member) {
                   return all_of(Writers, [&](const FunctionSummary *F) {
                     return is_contained(F->Stores.UnseenMembers, Member);
                   });
                 });
}

Resolver::Resolution Resolver::findField(Owner U, const Term *S) {
  Request R = {S, {}};
  for (; U && U->Link != Linkage::Field; U = U.parent())
    R.widen(U);
  if (!U || S->Unknown->IsNullTest)
    return {};
  if (U->Stored)
    return {resolveAll(*U->Stored), nullptr, {}};

  const SummaryTable::Found &Found = Table.find(
      {Question::Writers, *U->Variable, U.In->File, MaxWritingFiles});
  ArrayRef<FunctionSummary *> Writers = Found.Summaries;
  // A container that is too much to follow holds as much as its user likes.
  auto Unfollowed = [&]() -> Resolution {
    bool IsSize = U->IsSize && R.Path.empty();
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
    return S->Opaque || U->IsSize ? Unfollowed() : Resolution();
  if (Writers.empty())
    return {};
  auto Some = [&](bool FunctionSummary::Writes::*Flag) {
    return any_of(Writers,
                  [&](const FunctionSummary *F) { return F->Stores.*Flag; });
  };
  for (const FunctionSummary *F : Writers)
    FilesRead.push_back(F->File);
  using Writes = FunctionSummary::Writes;
  // Anyone may set a public field, unless its class plainly does.
  if (Some(&Writes::IsPublic) && !Some(&Writes::IsConstructed))
    return {};
  if (Some(&Writes::TakesAnyInput)) {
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
  Any->Guessed |= !Some(&Writes::IsPrivate) && !Some(&Writes::IsConstant);
  return {std::move(Any), nullptr, {}};
}

} // namespace launchlint
