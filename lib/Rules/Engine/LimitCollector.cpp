//===- LimitCollector.cpp - Notes what each entry point supports ----------===//

#include "LimitCollector.h"
#include "Inputs.h"

using namespace llvm;

namespace launchlint {

/// A test that allows more than this is there for the width of an integer.
static constexpr Int LargestTested = MaxSize - 1;

/// The bounds that the way to \p Fact puts on the inputs of its sizes, and on
/// those that it compares with a limit.
std::vector<InputLimit> LimitCollector::testedBefore(const LaunchFact &Fact) {
  TermFactory &Terms = Context.Terms;
  TermSet Inputs;
  for (const Quantity &Q : Fact.sizes())
    Inputs.set_union(symbolsOfKind(Q.Value, Symbol::Input));
  for (const LimitCheck &Check : Fact.Written.Checks)
    Inputs.set_union(symbolsOfKind(Check.Checked, Symbol::Input));
  Inputs.remove_if([](const Term *S) { return S->Unknown->IsFlag; });

  std::vector<InputLimit> Tested;
  const Term *Path = Context.Overflow.ideal(Fact.Reach.Path);
  for (const Term *S : Inputs) {
    const Int Most = Context.Prover.rangeOf(S, connectedTo(Terms, Path, S)).Hi;
    const Location Where = placeOfCheck(Fact, S, Most);
    if (Most < std::min(S->Bounds.Hi, LargestTested) && Where.isValid())
      Tested.push_back({InputBound{S->Unknown->Name, int64_t(Most)},
                        "the code's own test keeps it from launching", Where});
  }
  return Tested;
}

/// Whether \p Fact is for a call out of sight, as through a binding. Its
/// function is judged on inputs too.
static bool isForUnseenCall(const LaunchFact &Fact) {
  return any_of(Fact.sizes(), [](const Quantity &Q) {
    return Q.Value->Opaque &&
           Q.Value->Opaque->Why.is(Reason::PassedByUnfollowedCall);
  });
}

void LimitCollector::add(JudgedPath Path) {
  // The limits of a forwarder are listed for those who call it.
  if (Path.Fact->From.Forwarded && Path.Callers.EveryCallerIsKnown)
    return;
  Path.Launch.take(Path.Kernel);
  add(*Path.Fact, Path.Launch);
}

void LimitCollector::add(const LaunchFact &Fact, const Verdict &V) {
  if (!Fact.From.Start || Fact.From.Tentative || isForUnseenCall(Fact) ||
      (V.State == Status::Unreachable && V.OpenRules.empty()))
    return;
  EntryLimits Entry = {*Fact.From.Start};
  for (const Fault &F : V.Faults)
    Entry.Limits.push_back({F.Report.Supports,
                            F.Report.Supports ? F.Beyond : F.Report.Message,
                            Fact.At.Launch});
  if (V.State == Status::Undecided || (V.Faults.empty() && !V.isValid()))
    Entry.Limits.push_back(
        {std::nullopt, "this launch may set a limit that was not worked out",
         Fact.At.Launch});
  Entry.Tested = testedBefore(Fact);
  Entries.push_back(std::move(Entry));
}

std::vector<EntryLimits> LimitCollector::take() {
  mergeLimits(Entries);
  return std::move(Entries);
}

} // namespace launchlint
