//===- Loops.cpp - Runs a loop turn by turn -------------------------------===//

#include "LoopRunner.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static constexpr unsigned MaxTurns = 128;
/// Enough to halve any 64-bit number to nothing.
static constexpr unsigned MaxUnknownTurns = 66;
static constexpr uint64_t StepsPerLoop = 20'000;

/// Returns whether that finished the loop.
bool LoopRunner::unroll(Pace How) {
  bool IsGeometric = How == Pace::Geometric;
  uint64_t Limit = E.Steps + StepsPerLoop;
  unsigned UnknownTurns = 0;
  for (unsigned N = 0; E.isRunning(); ++N) {
    State Before = Mem.Now;
    const Term *Holds = Mem.States.decide(Mem.Now, Test()->Scalar);
    if (Holds->is(0))
      return true;
    bool OverBudget =
        N >= MaxTurns || E.Steps > Limit || UnknownTurns >= MaxUnknownTurns;
    if (OverBudget)
      E.TooCostly.insert(Loop);
    // The first turn runs by itself, since it alone is known exactly. A
    // rehearsal
    // of an outer loop has no use for that.
    if ((E.Rehearsing && !IsGeometric) ||
        (N > 0 && (How == Pace::TooSlow || E.TooCostly.contains(Loop) ||
                   (!Holds->is(1) && !IsGeometric)))) {
      Mem.Now = Before;
      return false;
    }
    if (!Holds->is(1)) {
      ++UnknownTurns;
      State Going = Mem.Now;
      Mem.States.assume(Mem.Now, Terms.negate(Holds));
      E.jump(Jump::Break, Loop);
      Mem.Now = Going;
      Mem.States.assume(Mem.Now, Holds);
    }
    E.Overflowed = false;
    Turn();
    // Only an input beyond the range of sizes doubles a counter this far.
    if (E.Overflowed && IsGeometric && UnknownTurns > 8)
      Mem.Now.Live = false;
  }
  return true;
}

void LoopRunner::run(bool TestFirst, Pace How) {
  PathCondition Before = Mem.Now.Path;
  size_t FirstJump = E.Jumps.size();
  unsigned Endings = E.Endings;
  if (!TestFirst)
    Turn();
  if (!unroll(How))
    summarize();
  E.land(Jump::Break, Loop);
  if (E.Jumps.size() == FirstJump && E.Endings == Endings)
    Mem.Now.Path = Before;
}

/// Whether \p S multiplies or divides an integer in place.
static bool scalesVariable(const Stmt *S) {
  if (!S || isa<ForStmt, WhileStmt, DoStmt>(S))
    return false;
  auto Scales = [](BinaryOperatorKind K) {
    return K == BO_Mul || K == BO_Div || BinaryOperator::isShiftOp(K);
  };
  if (const auto *Assign = dyn_cast<BinaryOperator>(S);
      Assign && Assign->isAssignmentOp() &&
      Assign->getType()->isIntegerType()) {
    if (Assign->isCompoundAssignmentOp())
      return Scales(
          BinaryOperator::getOpForCompoundAssignment(Assign->getOpcode()));
    const auto *Right =
        dyn_cast<BinaryOperator>(Assign->getRHS()->IgnoreParenImpCasts());
    return Right && Scales(Right->getOpcode());
  }
  return any_of(S->children(), scalesVariable);
}

static Pace paceOf(Evaluator &E, const Expr *Condition, const Expr *Advance,
                   const Stmt *Body) {
  // The `do ... while (0)` of a macro is the commonest loop of all.
  if (Condition &&
      isa<IntegerLiteral, CXXBoolLiteralExpr>(
          Condition->IgnoreParenImpCasts()) &&
      E.test(Condition)->Scalar->is(0))
    return Pace::Unknown;
  if (scalesVariable(Advance ? Advance : Body))
    return Pace::Geometric;
  const auto *Bound = dyn_cast_or_null<BinaryOperator>(Condition);
  if (!isa_and_nonnull<UnaryOperator>(Advance) || !Bound ||
      !Bound->isRelationalOp() ||
      !Bound->getLHS()->getType()->isIntegerType() ||
      Bound->HasSideEffects(E.Context))
    return Pace::Unknown;
  Range Distance =
      E.Values.toNumber(E.valueOf(Bound->getLHS()))->Scalar->Bounds -
      E.Values.toNumber(E.valueOf(Bound->getRHS()))->Scalar->Bounds;
  return Distance.meet({-Int(MaxTurns), MaxTurns}).isEmpty() ? Pace::TooSlow
                                                             : Pace::Unknown;
}

void Evaluator::executeLoop(const Stmt *S) {
  unsigned FirstLocal = Top->Locals.size(), FirstJump = Jumps.size();
  const Stmt *Declaration = nullptr, *Element = nullptr, *Body = nullptr;
  const Expr *Condition = nullptr, *Advance = nullptr;
  if (const auto *For = dyn_cast<ForStmt>(S)) {
    execute(For->getInit());
    Declaration = For->getConditionVariableDeclStmt();
    std::tie(Condition, Advance, Body) =
        std::tuple(For->getCond(), For->getInc(), For->getBody());
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    Declaration = While->getConditionVariableDeclStmt();
    std::tie(Condition, Body) = std::tuple(While->getCond(), While->getBody());
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    std::tie(Condition, Body) = std::tuple(Do->getCond(), Do->getBody());
  } else {
    const auto *Each = cast<CXXForRangeStmt>(S);
    for (const Stmt *Preamble : std::initializer_list<const Stmt *>{
             Each->getInit(), Each->getRangeStmt(), Each->getBeginStmt(),
             Each->getEndStmt()})
      execute(Preamble);
    Element = Each->getLoopVarStmt();
    std::tie(Condition, Advance, Body) =
        std::tuple(Each->getCond(), Each->getInc(), Each->getBody());
  }

  auto Test = [&] {
    SaveAndRestore Testing(InLoopCondition, true);
    execute(Declaration);
    return Condition ? test(Condition)
           : Element
               ? Values.toNumber(Values.unknown(Symbol::Foreign, "a range",
                                                "did not resolve"),
                                 BoolType)
               : Values.integer(1, BoolType);
  };
  auto Turn = [&] {
    execute(Element);
    execute(Body);
    land(Jump::Continue, S);
    evaluate(Advance);
  };
  BreakTargets.push_back(S);
  ContinueTargets.push_back(S);
  LoopRunner(*this, S, Test, Turn)
      .run(!isa<DoStmt>(S), paceOf(*this, Condition, Advance, Body));
  ContinueTargets.pop_back();
  BreakTargets.pop_back();
  endScope(FirstLocal, FirstJump);
}

void Evaluator::repeat(function_ref<void()> Turn) {
  auto Test = [&] {
    return Values.toNumber(Values.unknown(Symbol::Foreign, "a callback",
                                          "is called by code out of sight"),
                           BoolType);
  };
  // Any address that no other loop has will do as the target of its exits.
  NullStmt Identity{SourceLocation()};
  LoopRunner(*this, &Identity, Test, Turn)
      .run(/*TestFirst=*/true, Pace::Unknown);
  TooCostly.erase(&Identity);
}

} // namespace launchlint
