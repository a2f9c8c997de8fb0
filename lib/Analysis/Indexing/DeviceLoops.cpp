//===- DeviceLoops.cpp - Loops in a kernel --------------------------------===//

#include "DeviceEvaluator.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

using V = DeviceValue;

/// What \p After adds to \p Before, or null if it is no such sum.
static const Term *difference(TermFactory &Terms, const Term *After,
                              const Term *Before) {
  if (After == Before)
    return Terms.constant(0);
  if (After->Kind != Op::Add && After->Kind != Op::Sub)
    return nullptr;
  const bool IsSecond = After->Kind == Op::Add && occursIn(Before, (*After)[1]);
  const Term *Rest = difference(Terms, (*After)[IsSecond], Before);
  return Rest ? Terms.make(After->Kind, {Rest, (*After)[!IsSecond]}) : nullptr;
}

/// Runs one turn on symbols, to see what it does to each variable.
DeviceEvaluator::Steps DeviceEvaluator::stepsOf(const Loop &L, Jumps &Exits) {
  SaveAndRestore Mute(Collector.IsMuted, true);
  SaveAndRestore Outer(Taken, Jumps());
  SaveAndRestore KeepPath(State.Path, State.Path);
  const DeviceState::VariableMap Start = State.Variables;
  for (auto &[Named, Value] : State.Variables)
    if (Value.Scalar && !Named->getType().isConstQualified())
      Value.Scalar = State.opaque(Symbol::Lost);
  const DeviceState::VariableMap Before = State.Variables;

  const size_t First = State.Writes.size(), PathSize = State.Path.size();
  evaluate(L.Condition);
  const size_t AfterTest = State.Writes.size();
  execute(L.Body);
  // The state of a path that has ended is not merged, so it may have any write.
  const bool Ends = !State.isLive();
  const size_t Irregular =
      Taken.Continue || Ends ? State.Writes.size() : AfterTest;
  State.Path.resize(PathSize);
  evaluate(L.Increment);
  Exits = Taken;

  Steps By;
  for (const VarDecl *Written : drop_begin(State.Writes, First))
    if (Start.count(Written))
      By.insert({Written, nullptr});
  auto IsIrregular = [&](const VarDecl *Named) {
    return is_contained(ArrayRef(State.Writes).slice(First, Irregular - First),
                        Named);
  };
  Substitution Unchanged;
  for (const auto &[Named, Value] : Before)
    if (Value.Scalar && !By.count(Named))
      Unchanged[Value.Scalar] = Start.lookup(Named).Scalar;
  for (auto &[Named, Step] : By) {
    DeviceValue Old = Before.lookup(Named), New = State.valueOf(Named);
    if (Old.Scalar && New.Scalar && New.isLike(Old) && !IsIrregular(Named))
      Step = difference(Terms, New.Scalar, Old.Scalar);
    if (Step)
      Step = substitute(Terms, Step, Unchanged);
    if (Step && Step->Opaque)
      Step = nullptr;
  }
  // As in `for (int i = wide; wide < n; wide += step, i = wide)`.
  for (auto &[Named, Step] : By)
    for (const auto &[Other, OtherStep] : By)
      if (!Step && OtherStep && Start.lookup(Named).is(V::Integer) &&
          Start.lookup(Named).Scalar == Start.lookup(Other).Scalar &&
          State.valueOf(Named).Scalar == State.valueOf(Other).Scalar &&
          !IsIrregular(Named))
        Step = OtherStep;
  State.Variables = Start;
  return By;
}

void DeviceEvaluator::advance(const DeviceState::VariableMap &Start,
                              const Steps &By, const Term *Turn) {
  for (const auto &[Named, Step] : By) {
    DeviceValue Value = Start.lookup(Named);
    if (Step)
      Value.Scalar = Terms.add(Value.Scalar, Terms.mul(Turn, Step));
    else if (Value.is(V::Integer) || Value.is(V::Global))
      Value.Scalar = Terms.ite(Terms.truth(Turn), State.opaque(Symbol::Lost),
                               Value.Scalar);
    else if (!Value.is(V::Data))
      Value = {};
    if (const Arithmetic Type = Value.Width;
        Value.is(V::Integer) && Type.Bits == IntType.Bits) {
      Value.Width = {};
      Collector.Narrow.convert(Value, Type);
    }
    State.assign(Named, Mem.held(Value, Named));
  }
}

/// Whether \p Condition, once false, stays so in all later turns.
static bool isOrdering(const Term *Condition) {
  return all_of(conjunctsOf(Condition), [](const Term *Test) {
    return (Test->Kind == Op::Not ? (*Test)[0] : Test)->Kind == Op::Less;
  });
}

/// The last \p Turn in which \p Condition holds, if constants decide that.
static std::optional<Int> lastTurn(const Term *Condition, const Term *Turn) {
  for (const Term *Test : conjunctsOf(Condition)) {
    auto MayHold = [&](Int N) { return !evaluate(Test, {{Turn, N}}).is(0); };
    if (symbolsOf(Test).size() != 1 || !isOrdering(Test) ||
        MaxKernelLoopTurns.countIf(MayHold(MaxKernelLoopTurns.Limit)))
      continue;
    Int Last = 0;
    for (Int Step = MaxKernelLoopTurns.Limit / 2; Step; Step /= 2)
      Last += MayHold(Last + Step) ? Step : 0;
    return Last;
  }
  return std::nullopt;
}

void DeviceEvaluator::loop(const Loop &L) {
  const size_t PathSize = State.Path.size();
  Jumps Exits;
  // This is a block in a macro, and no loop.
  if (!L.TestsFirst && constant(L.Condition).Scalar == Terms.constant(0)) {
    {
      SaveAndRestore Outer(Taken, Jumps());
      execute(L.Body);
      Exits = Taken;
    }
    Taken.Return |= Exits.Return;
    if (Exits.Break || Exits.Continue) {
      State.Path.resize(PathSize);
      invalidateBy(L.Whole);
    }
    return;
  }

  const Steps By = stepsOf(L, Exits);
  const DeviceState::VariableMap Start = State.Variables;
  auto Test = [&] {
    return L.Condition ? test(L.Condition) : Terms.constant(1);
  };
  // The turn that was run on symbols is enough to find the writes.
  if (!Collector.IsMuted) {
    SaveAndRestore Outer(Taken, Jumps());
    const Term *Turn = Collector.turn(std::nullopt);
    advance(Start, By, Turn);
    const Term *Condition = Terms.constant(1);
    if (L.TestsFirst) {
      SaveAndRestore Mute(Collector.IsMuted, true);
      if (std::optional<Int> Last = lastTurn(Test(), Turn))
        Turn = Collector.turn(Last);
      advance(Start, By, Turn);
      Condition = Test();
    }
    State.assume(Condition);
    for (const auto &[Named, Step] : By)
      if (const DeviceValue Counter = State.valueOf(Named);
          Step && Counter.Narrow && Counter.Narrow->Value == Counter.Scalar &&
          anyNode(L.Condition, [Named = Named](const Stmt *Node) {
            return namedBy(Node) == Named;
          }))
        Collector.noteCounter(State.Path, *Counter.Narrow, Step,
                              L.Condition->getExprLoc());
    // Only the first turn is sure to be made.
    if (!L.TestsFirst || !isOrdering(Condition) || Exits.Break || Exits.Return)
      State.assume(Terms.negate(Terms.truth(Turn)));
    execute(L.Body);
    State.Path.resize(PathSize);
    if (!L.TestsFirst) {
      SaveAndRestore Mute(Collector.IsMuted, true);
      Collector.noteRepetition(Test());
    }
  }
  State.Variables = Start;
  for (const VarDecl *Written : make_first_range(By))
    State.assign(Written,
                 {Start.lookup(Written).is(V::Data) ? V::Data : V::Lost});
  if (Exits.Return) {
    Taken.Return = true;
    State.mayLeave();
    Stack.back().Results.emplace_back(Terms.constant(1), V());
  }
}

/// Skips \p S, and gives up on all that it might have changed.
void DeviceEvaluator::invalidateBy(const Stmt *S) {
  bool Leaves = false;
  forEachNode(S, [&](const Stmt *Node) {
    Leaves |= isa<ReturnStmt, ContinueStmt, GotoStmt>(Node);
    const Expr *Target = nullptr;
    if (const auto *Op = dyn_cast<BinaryOperator>(Node))
      Target = Op->isAssignmentOp() ? Op->getLHS() : nullptr;
    else if (const auto *Op = dyn_cast<UnaryOperator>(Node))
      Target = Op->isIncrementDecrementOp() || Op->getOpcode() == UO_AddrOf
                   ? Op->getSubExpr()
                   : nullptr;
    if (isa_and_nonnull<DeclRefExpr>(Target ? Target->IgnoreParens() : nullptr))
      unknown(Target);
    if (nameOf(namedBy(Node)) == "gridDim")
      Collector.mayStride();
    if (isa<CallExpr, RecoveryExpr, AsmStmt>(Node))
      for (const Stmt *Child : Node->children())
        if (isa_and_nonnull<DeclRefExpr>(Child))
          unknown(Child);
  });
  // The body of a lambda returns only from that.
  if (Leaves && !isa<CompoundStmt>(S)) {
    Taken = {true, true, true};
    State.mayLeave();
    Stack.back().Results.emplace_back(Terms.constant(1), V());
  }
}

} // namespace launchlint
