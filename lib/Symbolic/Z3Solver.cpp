//===- Z3Solver.cpp - Hands a formula to Z3 -------------------------------===//

#include "Z3Solver.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Support/Archive.h"
#include "launchlint/Support/DiskCache.h"
#include <z3++.h>

using namespace llvm;

namespace launchlint {

namespace {

/// Uses integers with explicit ranges: bit-vector division is a hundred times
/// slower. It never assigns to an expression: in Z3 4.8 that leaks the old one,
/// and a context with a leak takes tens of milliseconds to end.
class Translator {
public:
  Translator(z3::context &C, z3::solver &Sink, const Circuit &Formula,
             const RangeAnalysis &Ranges)
      : C(C), Sink(Sink), Formula(Formula), Ranges(Ranges) {}

  z3::expr condition(const Term *T) {
    z3::expr E = translate(T);
    return E.is_bool() ? E : E == 1;
  }
  z3::expr integer(const Term *T) {
    z3::expr E = translate(T);
    return E.is_bool() ? z3::ite(E, number(1), number(0)) : E;
  }

private:
  z3::expr number(Int Value) { return C.int_val(toDecimal(Value).c_str()); }
  Range rangeOf(const Term *T) const { return Ranges[*Formula.find(T)]; }
  z3::expr variable(Range R);
  z3::expr translate(const Term *T);
  z3::expr build(const Term *T);
  z3::expr quotient(const Term *A, const Term *B);
  z3::expr mask(const Term *T);
  z3::expr wrap(const Term *T, Range All);
  Range rely(const Term *T);
  void bound(const z3::expr &E, Range R);

  z3::context &C;
  z3::solver &Sink;
  const Circuit &Formula;
  const RangeAnalysis &Ranges;
  DenseMap<const Term *, z3::expr> Memo;
  int NextVariable = 0;
};

} // namespace

void Translator::bound(const z3::expr &E, Range R) {
  if (R.Lo > -Range::Infinity)
    Sink.add(E >= number(R.Lo));
  if (R.Hi < Range::Infinity)
    Sink.add(E <= number(R.Hi));
}

z3::expr Translator::variable(Range R) {
  if (R.isPoint())
    return number(R.Lo);
  z3::expr E = C.constant(C.int_symbol(NextVariable++), C.int_sort());
  bound(E, R);
  return E;
}

/// The range of \p T, for an encoding that is right only within it.
Range Translator::rely(const Term *T) {
  Range R = rangeOf(T);
  bound(integer(T), R);
  return R;
}

/// C++ truncates where SMT-LIB rounds down.
z3::expr Translator::quotient(const Term *A, const Term *B) {
  Range Dividend = rely(A), Divisor = rely(B);
  z3::expr X = integer(A),
           Y = Divisor.isPoint() ? number(Divisor.Lo) : integer(B);
  if (Dividend.Lo >= 0 && Divisor.Lo > 0 && !Divisor.isPoint()) {
    // Z3 does far better on this than on its own division by a variable.
    z3::expr Q = variable(apply(Op::Div, {}, Dividend, Divisor));
    Sink.add(Q * Y <= X && X < Q * Y + Y);
    return Q;
  }
  z3::expr Q = Dividend.Lo >= 0 ? X / Y : z3::ite(X >= 0, X / Y, -(-X / Y));
  return Divisor.contains(0) ? z3::ite(Y == 0, number(0), Q) : Q;
}

/// Keeping or clearing the low bits is arithmetic. Other masks are not.
z3::expr Translator::mask(const Term *T) {
  const Term *Operand = (*T)[(*T)[0]->isConstant()];
  const Term *Mask = (*T)[!(*T)[0]->isConstant()];
  Int Bits = Mask->value(), Low = Bits & -Bits, End = Bits + Low;
  if (!Mask->isConstant() || End < 0 || (End & (End - 1)) != 0)
    return variable(rangeOf(T));
  z3::expr X = integer(Operand);
  return (End ? z3::mod(X, number(End)) : X) - z3::mod(X, number(Low));
}

/// Most values wrap once at most, and Z3 does better on a choice than on `mod`.
z3::expr Translator::wrap(const Term *T, Range All) {
  const Range R = rely(T);
  const Int Period = All.Hi - All.Lo + 1;
  const z3::expr X = integer(T);
  if (!Range{All.Lo - Period, All.Hi + Period}.contains(R))
    return z3::mod(X - number(All.Lo), number(Period)) + number(All.Lo);
  const z3::expr Lowered =
      R.Hi > All.Hi ? z3::ite(X > number(All.Hi), X - number(Period), X) : X;
  return R.Lo < All.Lo
             ? z3::ite(X < number(All.Lo), X + number(Period), Lowered)
             : Lowered;
}

z3::expr Translator::build(const Term *T) {
  if (T->isConstant())
    return number(T->value());
  if (T->Unknown)
    return variable(rangeOf(T));
  const Term *A = (*T)[0], *B = T->Operands.back();
  switch (T->Kind) {
  case Op::Add:
    return integer(A) + integer(B);
  case Op::Sub:
    return integer(A) - integer(B);
  case Op::Mul:
    return integer(A) * integer(B);
  case Op::Div:
    return quotient(A, B);
  case Op::Rem: {
    std::optional<Circuit::Wire> Known =
        Formula.quotientOf(Formula[*Formula.find(T)]);
    return integer(A) -
           (Known ? integer(Formula[*Known].T) : quotient(A, B)) * integer(B);
  }
  case Op::FloorDiv:
    return rely(A).Lo >= 0 ? quotient(A, B) : integer(A) / integer(B);
  case Op::Pow2: {
    Range Exponent = rangeOf(A);
    Int Least = Range{0, 64}.nearest(Exponent.Lo);
    SmallVector<z3::expr> UpTo = {number(Int(1) << Least)};
    for (Int I = Least + 1; I <= std::min<Int>(Exponent.Hi, 64); ++I)
      UpTo.push_back(
          z3::ite(integer(A) >= number(I), number(Int(1) << I), UpTo.back()));
    return UpTo.back();
  }
  case Op::BitAnd:
    return mask(T);
  case Op::Wrap:
    return wrap(A, T->Type.range());
  case Op::Min:
    return z3::min(integer(A), integer(B));
  case Op::Max:
    return z3::max(integer(A), integer(B));
  case Op::Less:
    return integer(A) < integer(B);
  case Op::Equal:
    return integer(A) == integer(B);
  case Op::Not:
    return !condition(A);
  case Op::And:
    return condition(A) && condition(B);
  case Op::Or:
    return condition(A) || condition(B);
  case Op::Ite:
    if (Range If = rangeOf(A); If.isPoint()) {
      Sink.add(If.is(1) ? condition(A) : !condition(A));
      return integer((*T)[If.is(1) ? 1 : 2]);
    }
    return z3::ite(condition(A), integer((*T)[1]), integer(B));
  default:
    return variable(rangeOf(T));
  }
}

z3::expr Translator::translate(const Term *T) {
  if (auto It = Memo.find(T); It != Memo.end())
    return It->second;
  z3::expr E = build(T);
  Memo.insert({T, E});
  return E;
}

Z3Solver::Answer Z3Solver::ask(const Circuit &C, const RangeAnalysis &Ranges) {
  // In a context that is used again, an answer depends on earlier questions.
  z3::context Context;
  Context.set_enable_exceptions(false);
  // The default solver gives its tactics timeouts, and so is not repeatable.
  z3::solver S(Context, z3::solver::simple());
  z3::params Options(Context);
  Options.set("rlimit", MaxZ3Resources.Limit);
  // The newer arithmetic solver can run for minutes without counting its work.
  Options.set("arith.solver", 2U);
  Options.set("arith.nl.rounds", 64U);
  S.set(Options);
  Translator To(Context, S, C, Ranges);
  S.add(To.condition(C[C.root()].T));
  SmallVector<z3::expr> Variables;
  for (Circuit::Wire W : C.symbols())
    Variables.push_back(To.integer(C[W].T));

  z3::check_result Result = S.check();
  if (Result != z3::sat)
    return {Result == z3::unsat ? Solution::Unsatisfiable : Solution::Unknown,
            {}};
  std::vector<Int> Values;
  z3::model Model = S.get_model();
  for (const z3::expr &Variable : Variables) {
    z3::expr Value = Model.eval(Variable, /*model_completion=*/true);
    int64_t Signed = 0;
    uint64_t Unsigned = 0;
    if (Value.is_numeral_i64(Signed))
      Values.push_back(Signed);
    else if (Value.is_numeral_u64(Unsigned))
      Values.push_back(Unsigned);
    else
      return {Solution::Unknown, {}};
  }
  return {Solution::Satisfiable, std::move(Values)};
}

/// All that the translation reads of a question.
static std::string shapeOf(const Circuit &C, const RangeAnalysis &Ranges) {
  RecordWriter Write;
  for (Circuit::Wire W = 0; W < C.size(); ++W) {
    const Circuit::Gate &G = C[W];
    Write(G.Kind, G.Type.code(), G[0], G[1], G[2], Ranges[W].Lo, Ranges[W].Hi);
  }
  return std::move(Write.Bytes);
}

Z3Solver::Answer Z3Solver::recallOrAsk(StringRef Shape, const Circuit &C,
                                       const RangeAnalysis &Ranges) const {
  if (auto Found = Cache ? Cache->load("formula", Shape) : std::nullopt)
    if (std::optional<Answer> Known = fromBytes<Answer>(Found->Bytes))
      return std::move(*Known);
  Answer New = ask(C, Ranges);
  if (Cache)
    Cache->save("formula", Shape, toBytes(New));
  return New;
}

/// Z3 writes a product out factor by factor, and does not count that work. Each
/// squaring in a loop doubles it.
static bool hasHighDegree(const Circuit &C) {
  std::vector<unsigned> Degrees(C.size());
  for (Circuit::Wire W = 0; W < C.size(); ++W) {
    const Circuit::Gate &G = C[W];
    unsigned &Degree = Degrees[W] = G.Kind == Op::Symbol;
    // A condition is no factor of the value that it chooses.
    for (unsigned I = G.Kind == Op::Ite; I < G.T->Operands.size(); ++I)
      Degree = G.Kind == Op::Mul ? Degree + Degrees[G[I]]
                                 : std::max(Degree, Degrees[G[I]]);
    if (MaxZ3Degree.isExceededBy(Degree))
      return true;
  }
  return false;
}

Solution Z3Solver::solve(const Circuit &C, const RangeAnalysis &Ranges) {
  if (MaxZ3Nodes.isExceededBy(C.size()) || hasHighDegree(C))
    return Solution();
  auto [It, IsNew] = ByShape.try_emplace(shapeOf(C, Ranges));
  if (IsNew) {
    It->second = recallOrAsk(It->first(), C, Ranges);
    // The cache must not change what the budget allows.
    Work += MaxZ3Resources.countIf(It->second.first == Solution::Unknown)
                ? WorkPerZ3Failure
                : WorkPerZ3Answer;
  }
  Solution S = {It->second.first, Assignment()};
  for (auto [W, Value] : zip(C.symbols(), It->second.second))
    S.Values[C[W].T] = Value;
  return S;
}

} // namespace launchlint
