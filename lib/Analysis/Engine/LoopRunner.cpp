//===- LoopRunner.cpp - Runs a loop turn by turn --------------------------===//

#include "LoopRunner.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Symbolic/Overflow.h"
#include "launchlint/Symbolic/Solver.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// Whether only runs whose arithmetic has overflowed pass \p Test.
static bool needsOverflow(TermFactory &Terms, const Term *Test) {
  return Solver(Terms).isRefutedByRanges(OverflowModel(Terms).holds(Test));
}

/// Returns whether that finished the loop.
bool LoopRunner::unroll(Pace How) {
  bool IsBrief = How == Pace::Brief;
  const uint64_t FirstStep = E.Meter.Steps;
  unsigned UnknownTurns = 0;
  SaveAndRestore OuterTurn(Ops.TurnTest);
  const unsigned TiedBefore = Ops.TiedResults;
  const PathCondition AtStart = Mem.Now.Path;
  PathCondition AtLastTurn = AtStart;
  for (unsigned N = 0; E.isRunning(); ++N) {
    State Before = Mem.Now;
    const Term *Holds = Mem.States.decide(Mem.Now, Test()->Scalar);
    if (Holds->is(0) || !Mem.Now.Live)
      return true;
    // The runs in which the counter has overflowed would go on for ever.
    if (Ops.TiedResults != TiedBefore &&
        needsOverflow(Terms, Terms.both(Terms.all(Mem.States.conditionsSince(
                                            Mem.Now.Path, AtStart)),
                                        Holds))) {
      Mem.Now.Live = false;
      return true;
    }
    E.Facts.LoopTests.insert(Holds);
    bool OverBudget = MaxTurns.isUsedUpBy(N) ||
                      MaxStepsPerLoop.isExceededBy(E.Meter.Steps - FirstStep) ||
                      MaxUnknownTurns.isUsedUpBy(UnknownTurns) ||
                      (UnknownTurns >= TurnsBeforeTestIsMeasured &&
                       MaxLoopTestNodes.isExceededBy(countNodes(Holds)));
    RanLong = N >= MaxTurns.Limit && Holds->is(1);
    if (OverBudget)
      E.Meter.TooCostly.insert(Loop);
    // The first turn runs by itself, since it alone is known exactly. A
    // dry run of an outer loop has no use for that.
    if ((Flow.DryRuns && !IsBrief) ||
        (N > 0 && (How == Pace::TooSlow || E.Meter.TooCostly.contains(Loop) ||
                   (!Holds->is(1) && !IsBrief)))) {
      Mem.Now = Before;
      return false;
    }
    if (!Holds->is(1)) {
      ++UnknownTurns;
      State Going = Mem.Now;
      Mem.assume(Terms.negate(Holds));
      Flow.jump(Jump::Break, Loop);
      Mem.Now = Going;
      Mem.assume(Holds);
    }
    // The test may also be that of a `break` in the turn before.
    if (PathCondition Now = Mem.Now.Path;
        std::exchange(AtLastTurn, Now) != Now && Now && N > 0) {
      Ops.TurnTest = Now->Item.Latest;
      E.Facts.LoopTests.insert(Ops.TurnTest);
    }
    Turn();
  }
  return true;
}

void LoopRunner::run(bool TestFirst, Pace How) {
  PathCondition Before = Mem.Now.Path;
  // A jump from outside cannot land in a turn, which may be run several times.
  std::vector<Jump> Outer = std::exchange(Flow.Jumps, {});
  unsigned Endings = Flow.Endings;
  if (!TestFirst)
    Turn();
  if (!unroll(How))
    summarize();
  Flow.land(Jump::Break, Loop);
  if (Flow.Jumps.empty() && Flow.Endings == Endings)
    Mem.Now.Path = Before;
  append_range(Outer, Flow.Jumps);
  Flow.Jumps = std::move(Outer);
}

void repeat(WalkState &E, function_ref<void()> Turn, Symbol::Kind Count) {
  auto Test = [&] {
    return E.Values.flag(Count, "a callback", Reason::CalledOutOfSight);
  };
  // Any address that no other loop has will do as the target of its exits.
  NullStmt Identity{SourceLocation()};
  LoopRunner(E, &Identity, Test, Turn).run(/*TestFirst=*/true, Pace::Unknown);
  E.Meter.TooCostly.erase(&Identity);
}

} // namespace launchlint
