//===- RangeAnalysis.cpp - Intervals under a condition --------------------===//

#include "RangeAnalysis.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace launchlint {

RangeAnalysis::RangeAnalysis(const Circuit &C, uint64_t &Gates)
    : C(C), Gates(Gates), Ranges(C.size()), Narrowed(C.size()) {
  for (Wire W = 0; W < C.size(); ++W)
    Ranges[W] = C[W].T->Bounds;
  assume(C.root(), Range::point(1));
}

void RangeAnalysis::assume(Wire Subject, Range To) {
  auto IsNews = [&](Wire W) { return Narrowed[W] + 1 >= Pass; };
  auto HasNews = [&](const Circuit::Gate &G) {
    return G.Arity && (IsNews(G[0]) || IsNews(G[1]) || IsNews(G[2]));
  };
  narrow(Subject, To);
  for (unsigned Round = 0; Changed && !MaxRangeRounds.isUsedUpBy(Round);
       ++Round) {
    ++Pass;
    for (Wire W = C.size(); W-- && !Refuted;)
      if (C[W].Arity && (IsNews(W) || HasNews(C[W])))
        narrowOperands(W);
    // If this pass narrowed no result, another would narrow no operand.
    bool OperandsNarrowed = std::exchange(Changed, false);
    for (Wire W = 0; W < C.size() && !Refuted; ++W)
      if (HasNews(C[W]))
        narrowResult(W);
    Changed |= OperandsNarrowed && is_contained(Narrowed, Pass);
    Gates += C.size() / 4;
  }
}

void RangeAnalysis::narrow(Wire W, Range To) {
  if (To.contains(Ranges[W]))
    return;
  To = To.meet(Ranges[W]);
  Refuted |= To.isEmpty();
  if (Refuted)
    return;
  Ranges[W] = To;
  Narrowed[W] = Pass;
  Changed = true;
}

/// Bounds A - B with their common summands cancelled.
Range RangeAnalysis::difference(Wire A, Wire B) const {
  SmallMapVector<Wire, int, 8> Summands;
  SmallVector<std::pair<Wire, int>> Work = {{A, 1}, {B, -1}};
  for (unsigned Steps = 0; !Work.empty(); ++Steps) {
    auto [W, Sign] = Work.pop_back_val();
    const Circuit::Gate &G = C[W];
    if ((G.Kind == Op::Add || G.Kind == Op::Sub) &&
        !MaxSummands.isUsedUpBy(Steps))
      Work.append({{G[0], Sign}, {G[1], G.Kind == Op::Add ? Sign : -Sign}});
    else if (G.Kind == Op::Ite && Ranges[G[0]].isPoint())
      Work.emplace_back(G[Ranges[G[0]].is(1) ? 1 : 2], Sign);
    else
      Summands[W] += Sign;
  }
  Range Sum = Range::point(0);
  for (const auto &[W, Count] : Summands)
    Sum = Sum + Ranges[W] * Range::point(Count);
  return Sum;
}

/// Whether \p A is at most \p B, by a sum or as a minimum that holds \p B.
bool RangeAnalysis::isAtMost(Wire A, Wire B, unsigned Depth) const {
  if (A == B || (!Depth && difference(B, A).Lo >= 0))
    return true;
  const Circuit::Gate &G = C[A];
  auto Holds = [&](unsigned I) {
    return !MaxOrderDepth.isUsedUpBy(Depth) && isAtMost(G[I], B, Depth + 1);
  };
  switch (G.Kind) {
  case Op::Min:
    return Holds(0) || Holds(1);
  case Op::Wrap:
    return G.Type.range().contains(Ranges[G[0]]) && Holds(0);
  case Op::Ite:
    return (Ranges[G[0]].is(0) || Holds(1)) && (Ranges[G[0]].is(1) || Holds(2));
  default:
    return false;
  }
}

void RangeAnalysis::narrowResult(Wire W) {
  ++Gates;
  const Circuit::Gate &G = C[W];
  Range Result = G.apply(Ranges);
  // (n + d - 1) / d is positive, which the ranges of its sides do not show.
  if (G.Kind == Op::Div && Result.Lo < 1 && Result.Hi >= 1 &&
      Ranges[G[1]].Lo >= 1 && isAtMost(G[1], G[0]))
    Result.Lo = 1;
  narrow(W, Result);
}

void RangeAnalysis::narrowComparison(const Circuit::Gate &G, bool Holds) {
  // If n >= d, then n / d is positive, as a tensor's number of rows is.
  if (G.Kind == Op::Less && !Holds && Ranges[G[1]].Lo >= 1)
    if (std::optional<Wire> Quotient = C.quotientOf(G))
      narrow(*Quotient, Range::atLeast(1));
  for (unsigned Side : {0, 1}) {
    Wire This = G[Side];
    Range Own = Ranges[This], Other = Ranges[G[1 - Side]];
    if (G.Kind == Op::Less) {
      Other = Other + Range::point(!Holds ? 0 : Side ? 1 : -1);
      narrow(This, Holds == (Side == 0) ? Range::atMost(Other.Hi)
                                        : Range::atLeast(Other.Lo));
    } else if (Holds) {
      narrow(This, Other);
    } else if (Other.isPoint()) {
      narrow(This,
             {Own.Lo + (Own.Lo == Other.Lo), Own.Hi - (Own.Hi == Other.Lo)});
    }
  }
}

void RangeAnalysis::narrowOperands(Wire W) {
  const Circuit::Gate &G = C[W];
  const Range To = Ranges[W], One = Range::point(1);
  if (To == G.T->Bounds)
    return;
  ++Gates;
  Wire A = G[0], B = G[2];
  switch (G.Kind) {
  case Op::Not:
    return narrow(A, One - To);
  case Op::Less:
  case Op::Equal:
    return narrowComparison(G, To.is(1));
  case Op::And:
  case Op::Min:
    for (auto [This, Other] : {std::pair(A, B), std::pair(B, A)})
      narrow(This, Ranges[Other].Lo > To.Hi ? To : Range::atLeast(To.Lo));
    return;
  case Op::Or:
  case Op::Max:
    for (auto [This, Other] : {std::pair(A, B), std::pair(B, A)})
      narrow(This, Ranges[Other].Hi < To.Lo ? To : Range::atMost(To.Hi));
    return;
  case Op::Ite:
    for (unsigned Arm : {1, 2})
      if (Ranges[G[Arm]].meet(To).isEmpty())
        narrow(A, Range::point(Arm == 2));
    if (Ranges[A].isPoint())
      narrow(G[Ranges[A].is(1) ? 1 : 2], To);
    return;
  case Op::Add:
    narrow(A, To - Ranges[B]);
    return narrow(B, To - Ranges[A]);
  case Op::Sub:
    narrow(A, To + Ranges[B]);
    return narrow(B, Ranges[A] - To);
  case Op::Wrap:
    if (G.Type.range().contains(Ranges[A]))
      narrow(A, To);
    return;
  case Op::Mul:
    for (auto [This, Other] : {std::pair(A, B), std::pair(B, A)})
      if (Range Factor = Ranges[Other]; Factor.Lo >= 1)
        narrow(This, factorsOf(To, Factor));
    return;
  case Op::Div:
  case Op::FloorDiv:
    if (Range Divisor = Ranges[B]; Divisor.Lo >= 1 && Ranges[A].Lo >= 0)
      narrow(A, dividendsOf(To, Divisor));
    return;
  case Op::Rem:
    // People check that n % d is 0 so that they can rely on n / d.
    if (!To.is(0) || Ranges[A].Lo < 1 || Ranges[B].Lo < 1)
      return;
    narrow(A, Range::atLeast(Ranges[B].Lo));
    if (std::optional<Wire> Quotient = C.quotientOf(G))
      narrow(*Quotient, Range::atLeast(1));
    return;
  default:
    return;
  }
}

} // namespace launchlint
