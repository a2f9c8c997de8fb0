//===- SwappedDimensions.cpp - The rule swapped-dimensions ----------------===//

#include "Engine/Wording.h"
#include "launchlint/Device/Occupancy.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"

using namespace llvm;

namespace launchlint {
namespace {

/// What shows that a launch has its grid and block the wrong way round.
struct Swap {
  const ArgumentPair *Arguments = nullptr;
  std::string Sign; ///< "'threads' names a block and 'blocks' a grid".
  /// False when a block size stands in both places.
  bool CanExchange = true;
};

} // namespace

static const Term *asInteger(const Term *T) {
  while (T->Kind == Op::Wrap || T->Kind == Op::FromInteger ||
         T->Kind == Op::FromReal)
    T = (*T)[0];
  return T;
}

/// Whether block.x counts how many groups of grid.x it takes to cover
/// something.
static bool blockCoversByGrid(const LaunchFact &Fact) {
  if (!Fact.Written.BlockDivisor)
    return false;
  const Term *Divisor = asInteger(Fact.Written.BlockDivisor),
             *Grid = asInteger(Fact.Grid[0].Value);
  if (!Divisor->isConstant())
    return Divisor == Grid && symbolsOfKind(Grid, Symbol::Device).empty();
  // A small constant grid is fine. Only a multiple of the warp size looks like
  // a block size.
  bool AreEqual = Divisor->Type.Real
                      ? Grid->isConstant() && decodeReal(Divisor->value()) ==
                                                  double(Grid->value())
                      : Divisor == Grid;
  return AreEqual && Grid->value() > 0 && Grid->value() % WarpSize == 0;
}

static std::optional<Swap> findSwap(const LaunchFact &Fact) {
  // The names nearest to where the values were made know best what they are.
  std::optional<Swap> Found;
  for (const ArgumentPair &Pair : reverse(Fact.Written.Arguments)) {
    const std::string &First = Pair.Grid.Name, &Second = Pair.Block.Name;
    Role AsGrid = roleOf(First), AsBlock = roleOf(Second);
    if (AsGrid == Role::Block && AsBlock == Role::Grid)
      Found = {&Pair,
               "'" + First + "' names a block and '" + Second + "' a grid"};
    else if (First == Second && Pair.Grid.Text == Pair.Block.Text &&
             namesThreads(First) &&
             !(Fact.Of && Fact.Of->Indexing.AdaptsToGrid))
      Found = {&Pair, "'" + First + "' is both the grid and the block",
               /*CanExchange=*/false};
    else if (AsGrid == Role::Grid && AsBlock == Role::Block)
      return Found;
  }
  if (Found || Fact.Written.Arguments.empty())
    return Found;
  bool SomeNameAgrees =
      any_of(Fact.Written.Arguments, [](const ArgumentPair &Pair) {
        return roleOf(Pair.Grid.Name) == Role::Grid ||
               roleOf(Pair.Block.Name) == Role::Block;
      });
  if (SomeNameAgrees || !blockCoversByGrid(Fact))
    return std::nullopt;
  return Swap{&Fact.Written.Arguments.back(),
              "the block was rounded up by dividing by the grid"};
}

static bool isExplainedBySwap(const Fault &F) {
  return F.About != LaunchPart::Other &&
         hasTrait(F.Report.Rule, Rule::TooLarge);
}

/// Makes one finding of \p S and of the faults in \p V that it explains.
/// \p ExchangedPasses tells whether exchanging the arguments would mend it.
static void reportSwap(const LaunchFact &Fact, const Swap &S,
                       bool ExchangedPasses, Verdict &V) {
  // The mistake is where the arguments are written, which may be in a wrapper.
  LaunchFact Written = Fact;
  Written.Written.Arguments = {*S.Arguments};
  if (S.Arguments == &Fact.Written.Arguments.front())
    Written.At.Where = Fact.At.Launch;
  Fault Swapped;
  Finding &F = Swapped.Report = findingAt(Written, LaunchPart::Block);
  F.Rule = "swapped-dimensions";
  F.Grounds = {{Evidence::Swap, Likelihood::Likely,
                "a swap gives the launch the wrong shape for any input"}};

  std::string Headline = S.CanExchange ? "grid and block are swapped"
                                       : "a block size is given as the grid";
  auto Failure = find_if(V.Faults, isExplainedBySwap);
  if (Failure == V.Faults.end()) {
    F.Message = (S.CanExchange ? "grid and block look swapped" : Headline) +
                ": " + S.Sign;
    addCallNotes(Written, F);
  } else {
    Finding &Cause = Failure->Report;
    F.Level = Cause.Level;
    F.Message = Headline + ": " + Cause.Message;
    F.Profiles = Cause.Profiles;
    F.Example = Cause.Example;
    F.Supports = Cause.Supports;
    Swapped.Beyond = Failure->Beyond;
    F.Notes = Cause.Notes;
    F.Notes.back() = {F.Where, S.Sign}; // In place of the advice.
    erase_if(V.Faults, isExplainedBySwap);
  }

  const Argument &Grid = S.Arguments->Grid, &Block = S.Arguments->Block;
  if (Grid.Range.isValid() && Block.Range.isValid()) {
    F.Highlights = {Grid.Range, Block.Range};
    if (S.CanExchange)
      F.Fixes = {{"exchange the grid and the block",
                  {{Grid.Range, Block.Text}, {Block.Range, Grid.Text}}}};
    // A macro may use its arguments for more than the launch.
    if (S.CanExchange && F.Level == Severity::Error && ExchangedPasses &&
        Fact.At.Site == Fact.At.Launch)
      F.Fixes.front().Safety = FixSafety::Safe;
  }
  V.Faults.insert(V.Faults.begin(), std::move(Swapped));
}

bool checkSwappedDimensions(const LaunchFact &Fact, JudgeFn Judge, Verdict &V) {
  std::optional<Swap> Swapped = findSwap(Fact);
  if (!Swapped)
    return false;
  V = Judge(Fact);
  if (V.State == Status::Unreachable)
    return true;
  LaunchFact Exchanged = Fact;
  std::swap(Exchanged.Grid, Exchanged.Block);
  reportSwap(Fact, *Swapped,
             V.State == Status::Fails && Judge(Exchanged).State == Status::Ok,
             V);
  return true;
}

} // namespace launchlint
