//===- Caller.cpp - A launch as a caller in another file has it -----------===//

#include "Caller.h"
#include "Rewriter.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

/// Moves \p Fact out to the last call that the grid and the block came through
/// unchanged. Returns how many frames of the stack it has passed.
static size_t moveToCaller(LaunchFact &Fact, const ExternalCall &Call) {
  auto Forwarded = std::exchange(Fact.Forwarded, std::nullopt);
  if (!Forwarded ||
      std::max(Forwarded->first, Forwarded->second) >= Call.Arguments.size())
    return 0;
  const PassedValue &Grid = Call.Arguments[Forwarded->first],
                    &Block = Call.Arguments[Forwarded->second];
  for (const auto &[AsGrid, AsBlock] : zip(Grid.Written, Block.Written))
    Fact.Arguments.push_back({AsGrid, AsBlock});
  size_t Depth =
      std::clamp<size_t>(std::min(Grid.Written.size(), Block.Written.size()), 1,
                         Call.Stack.size());
  Fact.Formerly.push_back({Fact.Where, Fact.Function});
  Fact.Where = Call.Stack[Depth - 1].Where;
  Fact.Function = Call.Stack[Depth - 1].Caller;
  Fact.Calls.clear();
  if (Grid.Parameter && Block.Parameter)
    Fact.Forwarded = {*Grid.Parameter, *Block.Parameter};
  return Depth;
}

void addCaller(LaunchFact &Fact, FunctionSummary &Caller, SummaryIndex Index,
               TermFactory &Terms) {
  const ExternalCall &Call = Caller.Calls[Index];
  if (Fact.KnownPath || Call.KnownPath != Call.Path)
    Fact.KnownPath =
        Terms.both(Call.KnownPath, Fact.KnownPath ? Fact.KnownPath : Fact.Path);
  Fact.Path = Terms.both(Call.Path, Fact.Path);
  if (Call.Needed)
    Fact.Needed =
        Fact.Needed ? Terms.both(Call.Needed, Fact.Needed) : Call.Needed;
  Fact.Entry = &Caller;
  Fact.Start = Caller.Start.Where.isValid()
                   ? std::make_shared<EntryPoint>(Caller.Start)
                   : nullptr;
  append_range(Fact.Assumed, Call.Assumed);
  for (const CallFrame &Frame : Call.Stack)
    Fact.Functions.push_back(Frame.Caller);
  Fact.Returned = Call.Returned;
  Fact.EarlierCalls = Index;
  Fact.ErrorIsRead |= Call.ErrorIsRead;
  Fact.Runs &= Call.Runs;
  Fact.Tentative = false;
  if (!is_contained(Fact.Files, Caller.File))
    Fact.Files.push_back(Caller.File);

  for (const CallFrame &Frame :
       drop_begin(Call.Stack, moveToCaller(Fact, Call)))
    if (!Frame.IsLambda)
      Fact.Calls.push_back({Frame.Where, Frame.Callee});

  TermSet Sizes = symbolsIn(sizesOf(Fact));
  for (const auto &[Condition, Check] : Caller.SupposedChecks)
    if (!is_contained(Fact.SupposedChecks, Check) &&
        any_of(symbolsOf(Condition),
               [&](const Term *S) { return Sizes.contains(S); }))
      Fact.SupposedChecks.push_back(Check);
}

} // namespace launchlint
