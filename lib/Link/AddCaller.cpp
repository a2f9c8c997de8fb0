//===- AddCaller.cpp - A launch as a caller in another file has it --------===//

#include "AddCaller.h"
#include "Rewriter.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

/// Moves \p Fact out to the last call that the grid and the block came through
/// unchanged. Returns how many frames of the stack it has passed.
static size_t moveToCaller(LaunchFact &Fact, const ExternalCall &Call) {
  auto Forwarded = std::exchange(Fact.From.Forwarded, std::nullopt);
  if (!Forwarded ||
      std::max(Forwarded->first, Forwarded->second) >= Call.Arguments.size())
    return 0;
  const PassedValue &Grid = Call.Arguments[Forwarded->first],
                    &Block = Call.Arguments[Forwarded->second];
  for (const auto &[AsGrid, AsBlock] : zip(Grid.Written, Block.Written))
    Fact.Written.Arguments.push_back({AsGrid, AsBlock});
  size_t Depth =
      std::clamp<size_t>(std::min(Grid.Written.size(), Block.Written.size()), 1,
                         Call.Stack.size());
  Fact.At.Formerly.push_back({Fact.At.Where, Fact.At.Function});
  Fact.At.Where = Call.Stack[Depth - 1].Where;
  Fact.At.Function = Call.Stack[Depth - 1].Caller;
  Fact.At.Calls.clear();
  if (Grid.Parameter && Block.Parameter)
    Fact.From.Forwarded = {*Grid.Parameter, *Block.Parameter};
  return Depth;
}

/// Notes the arguments of \p Call, a call of the entry point of \p From.
static void notePassed(LaunchOrigin &From, const ExternalCall &Call,
                       const Evaluation &Values, TermFactory &Terms) {
  if (!From.Start || Call.Arguments.size() < From.Start->Parameters.size())
    return;
  const EntryPoint &Callee = *From.Start;
  // The object of a member call is no parameter.
  for (const auto &[Name, Argument] :
       zip(reverse(Callee.Parameters), reverse(Call.Arguments))) {
    const bool IsNumber = Argument.Value != NoIndex &&
                          Values.Shapes[Argument.Value].What == Shape::Number;
    From.Passed.push_back(
        {Callee.Where,
         Name,
         {IsNumber ? Values.Shapes[Argument.Value].Scalar.Value
                   : Terms.constant(INT64_MAX)},
         /*IsParameter=*/true,
         Callee.Function});
  }
}

void addCaller(LaunchFact &Fact, FunctionSummary &Caller, SummaryIndex Index,
               TermFactory &Terms) {
  const ExternalCall &Call = Caller.Values.Calls[Index];
  Reachability &Reach = Fact.Reach;
  for (auto Part : {&Reachability::KnownPath, &Reachability::Path,
                    &Reachability::NoTrapOrHangBefore})
    Reach.*Part = Terms.both(Call.Reach.*Part, Reach.*Part);
  // Those of the callee were resolved in its own terms.
  Reach.EarlierCallsReturned = Call.Reach.EarlierCallsReturned;
  Reach.Runs &= Call.Reach.Runs;
  notePassed(Fact.From, Call, Caller.Values, Terms);
  Fact.From.Entry = &Caller;
  Fact.From.Start = Caller.Start.Where.isValid()
                        ? std::make_shared<EntryPoint>(Caller.Start)
                        : nullptr;
  append_range(Fact.Supposed.Comments, Call.Assumed);
  for (const CallFrame &Frame : Call.Stack)
    Fact.From.Functions.push_back(Frame.Caller);
  Fact.From.EarlierCalls = Index;
  Fact.ErrorIsRead |= Call.ErrorIsRead;
  Fact.From.Tentative = false;
  addNew(Fact.From.Files, Caller.Values.File);

  for (const CallFrame &Frame :
       drop_begin(Call.Stack, moveToCaller(Fact, Call)))
    if (!Frame.IsLambda)
      Fact.At.Calls.push_back({Frame.Where, Frame.Callee});

  TermSet Sizes = symbolsOf(sizesOf(Fact));
  for (const auto &[Condition, Check] : Caller.SupposedChecks)
    if (!is_contained(Fact.Supposed.Checks, Check) &&
        any_of(symbolsOf(Condition),
               [&](const Term *S) { return Sizes.contains(S); }))
      Fact.Supposed.Checks.push_back(Check);
}

} // namespace launchlint
