//===- Loops.cpp - The loop statements ------------------------------------===//

#include "LoopRunner.h"
#include "Models/Models.h"
#include "Statements.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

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

/// Whether \p Condition shifts by a variable, as `(1 << bits) < n` does.
static bool testsPowerOfTwo(const Expr *Condition) {
  const auto *Comparison = dyn_cast_or_null<BinaryOperator>(Condition);
  return Comparison && any_of(Comparison->children(), [](const Stmt *Side) {
           const auto *Shift =
               dyn_cast<BinaryOperator>(cast<Expr>(Side)->IgnoreParenCasts());
           const auto *Ref = Shift && Shift->isShiftOp()
                                 ? dyn_cast<DeclRefExpr>(
                                       Shift->getRHS()->IgnoreParenImpCasts())
                                 : nullptr;
           return Ref && isa<VarDecl>(Ref->getDecl()) &&
                  !Ref->getType().isConstQualified();
         });
}

/// Whether \p Condition joins other tests to a small bound on a counter, as
/// `i < 4 && fits(i)` does.
static bool hasSmallBound(const Expr *Condition, const ASTContext &Context,
                          bool IsJoined = false) {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(
      Condition ? Condition->IgnoreParenImpCasts() : nullptr);
  if (!Test)
    return false;
  if (Test->getOpcode() == BO_LAnd)
    return hasSmallBound(Test->getLHS(), Context, true) ||
           hasSmallBound(Test->getRHS(), Context, true);
  if (!IsJoined || (Test->getOpcode() != BO_LT && Test->getOpcode() != BO_LE) ||
      !isa<DeclRefExpr>(Test->getLHS()->IgnoreParenImpCasts()) ||
      Test->getRHS()->isValueDependent())
    return false;
  std::optional<llvm::APSInt> Bound =
      Test->getRHS()->getIntegerConstantExpr(Context);
  return Bound && *Bound > 1 &&
         !MaxSmallLoopBound.isExceededBy(Bound->getLimitedValue());
}

static Pace paceOf(Evaluator &E, const Expr *Condition, const Expr *Advance,
                   const Stmt *Body) {
  // The `do ... while (0)` of a macro is the commonest loop of all.
  if (Condition &&
      isa<IntegerLiteral, CXXBoolLiteralExpr>(
          Condition->IgnoreParenImpCasts()) &&
      E.test(Condition)->Scalar->is(0))
    return Pace::Unknown;
  if (scalesVariable(Advance ? Advance : Body) || testsPowerOfTwo(Condition) ||
      hasSmallBound(Condition, E.Context))
    return Pace::Brief;
  const auto *Bound = dyn_cast_or_null<BinaryOperator>(Condition);
  if (!isa_and_nonnull<UnaryOperator>(Advance) || !Bound ||
      !Bound->isRelationalOp() ||
      !Bound->getLHS()->getType()->isIntegerType() ||
      Bound->HasSideEffects(E.Context))
    return Pace::Unknown;
  Range Distance =
      E.Values.toNumber(E.valueOf(Bound->getLHS()))->Scalar->Bounds -
      E.Values.toNumber(E.valueOf(Bound->getRHS()))->Scalar->Bounds;
  const Int Most = MaxTurns.Limit;
  return MaxTurns.countIf(Distance.meet({-Most, Most}).isEmpty())
             ? Pace::TooSlow
             : Pace::Unknown;
}

namespace {

/// Walks a vector of unknown length by an index, since a loop's summary can
/// count an integer and not an iterator.
struct VectorWalk {
  static std::optional<VectorWalk> of(WalkState &E, Variables &Vars,
                                      const CXXForRangeStmt *Loop);

  Value hasMore(WalkState &E) const {
    return E.Ops.arithmetic(BO_LT, E.Mem.load(Index), Size);
  }
  /// Points the loop's iterator at the next element.
  void next(WalkState &E) const {
    Value At = E.Mem.load(Index);
    E.Stack.Top->Variables->Places[Iterator] =
        E.Mem.allocate(E.Values.select(Vector, E.Values.toNumber(At)->Scalar));
    E.Mem.store(Index, E.Ops.arithmetic(BO_Add, At, E.Values.integer(1)));
  }

  const VarDecl *Iterator;
  Value Vector, Size, Index;
};

} // namespace

std::optional<VectorWalk> VectorWalk::of(WalkState &E, Variables &Vars,
                                         const CXXForRangeStmt *Loop) {
  const auto *Range = cast<VarDecl>(Loop->getRangeStmt()->getSingleDecl());
  const CXXRecordDecl *Class =
      Range->getType().getNonReferenceType()->getAsCXXRecordDecl();
  if (nameOf(Class) != "vector" || !Class->isInStdNamespace() ||
      !Loop->getBeginStmt())
    return std::nullopt;
  Value Vector = Vars.lookUp(Range),
        Size = vectorSize(E.Values, E.Mem.load(Vector));
  if (Size->Scalar->isConstant())
    return std::nullopt;
  return VectorWalk{cast<VarDecl>(Loop->getBeginStmt()->getSingleDecl()),
                    Vector, Size,
                    E.Mem.allocate(E.Values.integer(0, SizeType))};
}

void StmtExecutor::executeLoop(const Stmt *S) {
  unsigned FirstLocal = Stack.Top->Locals.size(), FirstJump = Flow.Jumps.size();
  const Stmt *Declaration = nullptr, *Element = nullptr, *Body = nullptr;
  const Expr *Condition = nullptr, *Advance = nullptr;
  std::optional<VectorWalk> Walk;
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
    execute(Each->getInit());
    execute(Each->getRangeStmt());
    std::tie(Element, Body) =
        std::tuple(Each->getLoopVarStmt(), Each->getBody());
    Walk = VectorWalk::of(E, Vars, Each);
    if (!Walk) {
      execute(Each->getBeginStmt());
      execute(Each->getEndStmt());
      std::tie(Condition, Advance) =
          std::tuple(Each->getCond(), Each->getInc());
    }
  }

  auto Test = [&] {
    SaveAndRestore Testing(E.InLoopCondition, true);
    execute(Declaration);
    return Condition ? E.test(Condition)
           : Walk    ? Walk->hasMore(E)
           : Element
               ? Values.flag(Symbol::Foreign, "a range", Reason::Unresolved)
               : Values.integer(1, BoolType);
  };
  auto Turn = [&] {
    if (Walk)
      Walk->next(E);
    execute(Element);
    execute(Body);
    Flow.land(Jump::Continue, S);
    E.evaluate(Advance);
  };
  Stack.Top->BreakTargets.push_back(S);
  Stack.Top->ContinueTargets.push_back(S);
  LoopRunner(E, S, Test, Turn)
      .run(!isa<DoStmt>(S), paceOf(E, Condition, Advance, Body));
  Stack.Top->ContinueTargets.pop_back();
  Stack.Top->BreakTargets.pop_back();
  Dtors.endScope(FirstLocal, FirstJump);
}

} // namespace launchlint
