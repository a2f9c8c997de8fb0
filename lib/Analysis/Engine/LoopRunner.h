//===- LoopRunner.h - Runs a loop, or sums it up ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_LOOPRUNNER_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_LOOPRUNNER_H

#include "Component.h"

namespace launchlint {

/// A place that one turn leaves changed for the next.
struct Carried {
  Value Place;
  Value Initial;
  const Term *Stride = nullptr; ///< If each turn adds the same amount.
  Symbol::Kind Source = Symbol::Lost;
  bool IsTotal = false;      ///< See Symbol::Why.
  bool MeasuresData = false; ///< See Symbol::MeasuresData.
  bool IsTested = false;     ///< The loop's condition reads it.
};

/// How a loop gets to its end, as far as its text shows.
enum class Pace {
  Unknown,
  Brief, ///< It doubles or halves its way there, or has a small bound.
  TooSlow
};

/// What a dry run of one turn showed.
struct Behaviour {
  bool Breaks = false;
  bool Jumps = false;       ///< By return, goto or a throw that is caught.
  bool Leaves = false;      ///< By those, or by ending the run.
  bool LeavesByData = true; ///< Only for reasons out of sight.
  bool IsRegular = false;   ///< Turn k runs if the condition holds for 0 and k.
};

/// A loop runs turn by turn while its condition is known, or if it is brief.
/// What is left of it is summed up by one turn
/// that stands for all: a counter is its start plus a number of strides, and
/// whatever else the loop changes is opaque.
class LoopRunner : Component<WalkState> {
public:
  LoopRunner(WalkState &E, const clang::Stmt *Loop,
             llvm::function_ref<Value()> Test, llvm::function_ref<void()> Turn)
      : Component(E), Loop(Loop), Test(Test), Turn(Turn) {}

  void run(bool TestFirst, Pace How);

private:
  bool unroll(Pace How);
  void summarize();
  Behaviour dryRun();
  bool noteChanges(const State &Head, const State &After);
  void noteChanges(Value Place, Value Old, Value New);
  bool findStrides(llvm::ArrayRef<Value> Standins,
                   llvm::ArrayRef<const Term *> Conditions, unsigned FirstTerm);
  llvm::SmallVector<Value> enterTurn(const Term *Count);
  const Term *counter(const llvm::Twine &Name, Symbol::Kind Source);
  const Term *at(const Term *Condition, const Term *Count, const Term *Value);
  void leave(const Behaviour &B);

  const clang::Stmt *Loop;
  llvm::function_ref<Value()> Test;
  llvm::function_ref<void()> Turn;

  State Start; ///< Of the turns that are summed up.
  unsigned FirstObject = 0;
  /// Its condition was known to hold for as many turns as are run one by one.
  bool RanLong = false;
  llvm::SmallVector<Carried> Changing;
};

/// Stands for any number of calls of \p Turn. \p Count says what decides how
/// many there are.
void repeat(WalkState &E, llvm::function_ref<void()> Turn,
            Symbol::Kind Count = Symbol::Foreign);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_LOOPRUNNER_H
