//===- Search.cpp - Looks for values that satisfy a formula ---------------===//

#include "Search.h"
#include "launchlint/Policy/Budgets.h"
#include <random>

using namespace llvm;

namespace launchlint {
namespace {

using Wire = Circuit::Wire;

/// A wire, and the values that it should take instead of its own.
struct Goal {
  Wire W;
  Range To;
};

/// A move picks a false condition and follows it down to one symbol, at each
/// gate asking one operand for a value that would do while the others stay.
class Search {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): results must repeat.
  Search(const Circuit &C, const RangeAnalysis &Ranges, Valuation &Values)
      : C(C), Ranges(Ranges), Values(Values), Weights(C.conjuncts().size(), 1) {
  }

  bool run();

private:
  void move(Goal G);
  void offer(Wire W, Range To);
  void offerOther(Wire W, Int Not);
  void listOptions(const Circuit::Gate &G, Range To);
  void listForQuotient(Wire Dividend, Wire Divisor, Range To);
  void listForRemainder(Wire Dividend, Wire Divisor, Range To);
  void sweep(Goal G);
  unsigned assess();
  unsigned pick(size_t Count) { return Random() % Count; }

  const Circuit &C;
  const RangeAnalysis &Ranges;
  Valuation &Values;
  std::vector<unsigned> Weights; ///< Of the conjuncts.
  SmallVector<unsigned> False;
  SmallVector<Goal, 8> Options;
  /// The standard fixes its sequence, so results are the same everywhere.
  std::minstd_rand Random;
};

} // namespace

void Search::offer(Wire W, Range To) {
  To = To.meet(Ranges[W]);
  if (!To.isEmpty() && !To.contains(Values[W]) && C[W].Kind != Op::Constant)
    Options.push_back({W, To});
}

/// Negative sizes lead nowhere, so going up is preferred.
void Search::offerOther(Wire W, Int Not) {
  offer(W, Range::atLeast(Not + 1));
  if (Not > 1 || Ranges[W].Hi <= Not || pick(4) == 0)
    offer(W, Range::atMost(Not - 1));
}

void Search::listForQuotient(Wire Dividend, Wire Divisor, Range To) {
  Int X = Values[Dividend], Y = Values[Divisor];
  if (Y < 1)
    return offer(Divisor, Range::atLeast(1));
  offer(Dividend, To.Hi >= 0
                      ? dividendsOf(To.meet(Range::atLeast(0)), Range::point(Y))
                      : To * Range::point(Y));
  if (X > 0 && To.Hi >= 0)
    offer(Divisor,
          {X / (To.Hi + 1) + 1, To.Lo > 0 ? X / To.Lo : Range::Infinity});
}

void Search::listForRemainder(Wire Dividend, Wire Divisor, Range To) {
  Int X = Values[Dividend], Y = Values[Divisor];
  if (Y < 1)
    return offer(Divisor, Range::atLeast(1));
  if (Range Rest = To.meet({0, Y - 1}); !Rest.isEmpty())
    for (Int Multiple : {X / Y, X / Y + 1})
      offer(Dividend, Rest + Range::point(std::max<Int>(Multiple, 0) * Y));
  if (To.contains(X))
    offer(Divisor, Range::atLeast(X + 1));
  if (To.contains(0))
    offer(Divisor, Range::point(pick(2) ? X : 1));
}

void Search::listOptions(const Circuit::Gate &G, Range To) {
  Wire A = G[0], B = G[2];
  auto At = [&](Wire W) { return Range::point(Values[W]); };
  const std::pair<Wire, Wire> Sides[] = {{A, B}, {B, A}};
  switch (G.Kind) {
  case Op::Not:
    return offer(A, Range::point(1) - To);
  case Op::Less:
    offer(A,
          To.is(1) ? Range::atMost(Values[B] - 1) : Range::atLeast(Values[B]));
    return offer(B, To.is(1) ? Range::atLeast(Values[A] + 1)
                             : Range::atMost(Values[A]));
  case Op::Equal:
    for (auto [This, Other] : Sides)
      To.is(1) ? offer(This, At(Other)) : offerOther(This, Values[Other]);
    return;
  case Op::And:
  case Op::Min:
    for (Wire This : {A, B})
      if (Values[This] < To.Lo || std::min(Values[A], Values[B]) > To.Hi)
        offer(This, To);
    return;
  case Op::Or:
  case Op::Max:
    for (Wire This : {A, B})
      if (Values[This] > To.Hi || std::max(Values[A], Values[B]) < To.Lo)
        offer(This, To);
    return;
  case Op::Ite: {
    bool Taken = Values.isTrue(A);
    Wire Other = G[Taken ? 2 : 1];
    offer(G[Taken ? 1 : 2], To);
    if (To.contains(Values[Other]) || ((Options.empty() || pick(8) == 0) &&
                                       !Ranges[Other].meet(To).isEmpty()))
      offer(A, Range::point(!Taken));
    return;
  }
  case Op::Add:
    offer(A, To - At(B));
    return offer(B, To - At(A));
  case Op::Sub:
    offer(A, To + At(B));
    return offer(B, At(A) - To);
  case Op::Wrap:
    offer(A, To);
    if (Options.empty() || (!G.Type.Signed && To.Lo > G.Type.range().Hi / 2))
      offer(A, To - Range::point(Int(1) << G.Type.Bits));
    return;
  case Op::Mul:
    for (auto [This, Other] : Sides) {
      if (Values[Other] >= 1)
        offer(This, factorsOf(To, At(Other)));
      else
        offer(Other, Range::atLeast(1));
    }
    return;
  case Op::Div:
  case Op::FloorDiv:
    return listForQuotient(A, B, To);
  case Op::Rem:
    return listForRemainder(A, B, To);
  default:
    return;
  }
}

/// Tries a symbol under \p G at the powers of two, for an operation that has no
/// simple inverse. Sizes are nearly always monotone in their inputs.
void Search::sweep(Goal G) {
  Wire Symbol = G.W;
  while (C[Symbol].Arity) {
    SmallVector<Wire, 3> Open;
    copy_if(C[Symbol].inputs(), std::back_inserter(Open),
            [&](Wire W) { return !Ranges[W].isPoint(); });
    if (Open.empty())
      return;
    Symbol = Open[pick(Open.size())];
  }
  for (Int Power = 1; Power <= Int(1) << 32; Power *= 2) {
    Values.set(Symbol, Ranges[Symbol].nearest(Power));
    if (G.To.contains(Values[G.W]))
      return;
    Values.undo();
    if (Power >= Ranges[Symbol].Hi)
      break;
  }
  Values.set(Symbol, Ranges[Symbol].nearest(Int(1) << pick(20)));
}

void Search::move(Goal G) {
  while (C[G.W].Arity) {
    Options.clear();
    listOptions(C[G.W], G.To);
    if (Options.empty())
      return sweep(G);
    G = Options[pick(Options.size())];
  }
  Values.set(G.W, G.To.nearest(pick(4) ? Values[G.W] : 1));
}

/// The weight of the conditions that are false. They are left in False.
unsigned Search::assess() {
  False.clear();
  unsigned Cost = 0;
  for (auto [I, W] : enumerate(C.conjuncts()))
    if (!Values.isTrue(W)) {
      False.push_back(I);
      Cost += Weights[I];
    }
  return Cost;
}

bool Search::run() {
  unsigned Cost = assess();
  for (size_t Left = MaxSearchMoves.Limit + MovesPerConjunct * False.size();
       Left && Cost; --Left) {
    unsigned Picked = False[pick(False.size())];
    move({C.conjuncts()[Picked], Range::point(1)});
    if (assess() > Cost)
      Values.undo();
    // A condition that stays false comes to outweigh those in its way.
    Weights[Picked] += !Values.isTrue(C.conjuncts()[Picked]);
    Cost = assess();
  }
  return !MaxSearchMoves.countIf(Cost);
}

bool search(const Circuit &C, const RangeAnalysis &Ranges, Valuation &Values) {
  return Search(C, Ranges, Values).run();
}

} // namespace launchlint
