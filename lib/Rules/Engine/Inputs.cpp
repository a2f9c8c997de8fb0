//===- Inputs.cpp - The unknowns of a launch and their ranges -------------===//

#include "Inputs.h"

using namespace llvm;

namespace launchlint {

TermSet operandSymbols(const Term *T) {
  TermSet Symbols;
  walk(T, [&](const Term *Node) {
    if (Node->Unknown)
      Symbols.insert(Node);
    return Node->Kind != Op::Less && Node->Kind != Op::Equal;
  });
  return Symbols;
}

TermSet symbolsOfKind(const Term *T, Symbol::Kind Kind) {
  TermSet Symbols = symbolsOf(T);
  Symbols.remove_if([&](const Term *S) { return S->Unknown->Source != Kind; });
  return Symbols;
}

const Term *connectedTo(TermFactory &Terms, const Term *Formula,
                        const Term *Seed) {
  SmallVector<std::pair<const Term *, TermSet>> Rest;
  for (const Term *Condition : conjunctsOf(Formula))
    Rest.emplace_back(Condition, symbolsOf(Condition));
  TermSet Reached = symbolsOf(Seed);
  const Term *Result = Terms.constant(1);
  for (size_t Before = 0; std::exchange(Before, Rest.size()) != Rest.size();)
    erase_if(Rest, [&](const auto &Condition) {
      if (none_of(Condition.second,
                  [&](const Term *S) { return Reached.contains(S); }))
        return false;
      Reached.set_union(Condition.second);
      Result = Terms.both(Result, Condition.first);
      return true;
    });
  return Result;
}

/// Adds the symbols of \p T to \p Found, but for those under the nodes \p Seen.
static void collectSymbols(const Term *T, DenseSet<const Term *> &Seen,
                           TermSet &Found) {
  if (T->Unknown)
    Found.insert(T);
  else if (!T->isConstant() && Seen.insert(T).second)
    for (const Term *Operand : T->Operands)
      collectSymbols(Operand, Seen, Found);
}

static bool canBeSize(const Term *S) {
  return S->Unknown->Source == Symbol::Input && !S->Unknown->IsFlag;
}

Inputs::Inputs(const Launch &L, ArrayRef<Limit> Limits)
    : Given(L.constant(1)), Plausible(Given), L(L) {
  TermFactory &Terms = L.Terms;
  // These terms share most of their nodes, so each is walked once for all.
  DenseSet<const Term *> Seen;
  auto AddSymbolsOf = [&](const Term *T) { collectSymbols(T, Seen, Symbols); };
  TermSet Operands;
  for (const Term *T : concat<const Term *const>(L.Grid, L.Block, L.Cluster,
                                                 ArrayRef(L.Shared))) {
    AddSymbolsOf(T);
    Operands.set_union(operandSymbols(T));
  }
  for (const Limit &Each : Limits)
    if (Each.Broken)
      for (const Term *T : {Each.Broken, Each.Allowed})
        AddSymbolsOf(T);
  for (const Term *S : symbolsOf(L.Path)) {
    Symbols.insert(S);
    if (S->Opaque)
      OpaqueInPath.push_back(S);
  }
  for (unsigned I = 0; I < Symbols.size(); ++I) {
    const Term *S = Symbols[I];
    if (!S->Unknown->Constraint)
      continue;
    const Term *Constraint = L.bindCondition(S->Unknown->Constraint);
    Given = Terms.both(Given, Constraint);
    AddSymbolsOf(Constraint);
  }
  for (const Assumption &A : L.On.Context.Options.Assumptions)
    Given = Terms.both(Given, assumed(A));

  // What is compared by order is a size too, though zero may be meant there.
  TermSet Ordered;
  Seen.clear();
  SmallVector<const Term *, 9> Roots = {L.Shared, L.Path, Given};
  append_range(Roots, concat<const Term *const>(L.Grid, L.Block));
  walk(Roots, [&](const Term *Node) {
    bool Orders = Node->Kind == Op::Less || Node->Kind == Op::Rem;
    if (Orders)
      collectSymbols(Node, Seen, Ordered);
    return !Orders;
  });
  for (const Term *S : Symbols) {
    if (canBeSize(S) && Operands.contains(S))
      Sizes.insert(S);
    else if (S->Unknown->Source == Symbol::Input)
      Plausible = Terms.both(
          Plausible,
          Terms.within(S, S->Unknown->Enumerators.meet(
                              {canBeSize(S) && Ordered.contains(S), MaxSize})));
  }
  InRange = sizesWithin({1, MaxSize});
}

const Term *Inputs::assumed(const Assumption &A) const {
  TermFactory &Terms = L.Terms;
  // A factor names inputs, or variables on the way from them to the launch.
  auto Meanings = [&](StringRef Factor) {
    TermSet Found;
    for (const Term *S : Symbols)
      if (!S->Type.Real && Assumption::names(Factor, S->Unknown->Name))
        Found.insert(S);
    for (const Quantity &Q : concat<const Quantity>(L.Fact.Grid, L.Fact.Block,
                                                    ArrayRef(L.Fact.Shared)))
      for (const Waypoint &W : Q.Trail)
        if (const Term *Held = L.On.bind(W.Held.front());
            W.Held.size() == 1 && !Held->isConstant() && !Held->Type.Real &&
            Assumption::names(Factor, W.Name))
          Found.insert(Held);
    return Found;
  };
  SmallVector<const Term *> Products = {Terms.constant(1)};
  for (StringRef Factor : A.Factors) {
    SmallVector<const Term *> Next;
    for (const Term *Meaning : Meanings(Factor))
      for (const Term *Product : ArrayRef(Products).take_front(16))
        Next.push_back(Terms.mul(Product, Meaning));
    Products = std::move(Next);
  }
  const Term *Holds = Terms.constant(1);
  Range Bounds = {A.Min == INT64_MIN ? -Range::Infinity : A.Min,
                  A.Max == INT64_MAX ? Range::Infinity : A.Max};
  for (const Term *Product : Products)
    Holds = Terms.both(Holds, Terms.within(Product, Bounds));
  return Holds;
}

const Term *Inputs::sizesWithin(Range R, const Term *Except) const {
  const Term *Holds = L.constant(1);
  for (const Term *S : Sizes)
    if (S != Except)
      Holds = L.Terms.both(Holds, L.Terms.within(S, R));
  return Holds;
}

} // namespace launchlint
