//===- Inputs.cpp - The unknowns of a launch and their ranges -------------===//

#include "Inputs.h"
#include "AssumedTerms.h"
#include "FreeTests.h"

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
  TermSet Symbols;
  walk(T, [&](const Term *Node) {
    if (Node->Unknown && Node->has(Kind))
      Symbols.insert(Node);
    return Node->has(Kind);
  });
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

const Term *coveredBy(const Term *Axis) {
  Axis = unwrapped(Axis);
  if ((Axis->Kind == Op::Add || Axis->Kind == Op::Div) &&
      (*Axis)[1]->isConstant())
    return coveredBy((*Axis)[0]);
  return Axis->Unknown ? Axis : nullptr;
}

Location placeOfCheck(const LaunchFact &Fact, const Term *Input, Int Most) {
  Location Last;
  for (const LimitCheck &Check : Fact.Written.Checks) {
    if (unwrapped(Check.Checked) == Input &&
        (Check.Limit->is(Most) || Check.Limit->is(Most + 1)))
      return Check.Where;
    if (occursIn(Input, Check.Checked))
      Last = Check.Where;
  }
  return Last;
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

Assignment allAt(const Term *T, Int Value) {
  Assignment Values;
  for (const Term *S : symbolsOf(T))
    if (canBeSize(S))
      Values[S] = Value;
  return Values;
}

static bool isFalseAtOne(const Term *Condition) {
  Assignment Ones;
  for (const Term *S : symbolsOfKind(Condition, Symbol::Input))
    Ones[S] = S->Bounds.nearest(1);
  return evaluate(Condition, Ones).is(0);
}

/// Whether inputs of 1 break some part of \p Needed, if that part is reached.
static bool mayTrapAtOne(const Term *Needed, Target &On) {
  if (auto It = On.TrapsAtOne.find(Needed); It != On.TrapsAtOne.end())
    return It->second;
  const bool Traps =
      Needed->Kind == Op::And
          ? mayTrapAtOne((*Needed)[0], On) || mayTrapAtOne((*Needed)[1], On)
          : isFalseAtOne(
                On.bind(Needed->Kind == Op::Or ? (*Needed)[1] : Needed));
  return On.TrapsAtOne[Needed] = Traps;
}

/// The inputs that decide whether the program gets as far as \p L, if it does
/// not when each is 1. A witness must then name them.
static TermSet inputsToGetThere(const Launch &L) {
  if (!mayTrapAtOne(L.Fact.Reach.NoTrapOrHangBefore, L.On))
    return {};
  const Term *Needed = L.bindCondition(L.Fact.Reach.NoTrapOrHangBefore);
  return isFalseAtOne(Needed) ? symbolsOfKind(Needed, Symbol::Input)
                              : TermSet();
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
  if (!Limits.empty() && Limits.back().grows()) {
    Largest = MaxGrownSize;
    Operands.set_union(operandSymbols(Limits.back().Value));
  }
  for (const Term *S : symbolsOf(L.Path)) {
    Symbols.insert(S);
    if (S->Opaque)
      OpaqueInPath.push_back(S);
  }
  for (const Term *S : inputsToGetThere(L))
    if (Symbols.insert(S))
      Operands.insert(S);
  auto IsLost = [](const Term *S) {
    return S->Unknown->Source == Symbol::Lost;
  };
  if (any_of(OpaqueInPath, IsLost)) {
    TermSet Decisive;
    DenseSet<const Term *> Walked;
    for (const Term *Condition : conjunctsOf(L.Path))
      if (Condition->has(Symbol::Lost) &&
          !holdsWhateverIsLost(Terms, Condition))
        collectSymbols(Condition, Walked, Decisive);
    erase_if(OpaqueInPath,
             [&](const Term *S) { return IsLost(S) && !Decisive.contains(S); });
  }
  auto IsPersistent = [](const Term *S) {
    return S->Opaque && S->Unknown->IsPersistent && S->Unknown->IsFlag &&
           !S->Unknown->IsNullTest;
  };
  if (any_of(OpaqueInPath, IsPersistent))
    for (const Term *Condition : conjunctsOf(L.Path))
      if (TermSet Tested =
              Condition->hasKnownSymbol() ? TermSet() : symbolsOf(Condition);
          all_of(Tested, IsPersistent))
        for (const Term *S : Tested)
          PersistentTests.push_back(S->Unknown);
  for (unsigned I = 0; I < Symbols.size(); ++I) {
    const Term *S = Symbols[I];
    if (!S->Unknown->Constraint)
      continue;
    const Term *Constraint = L.bindCondition(S->Unknown->Constraint);
    Given = Terms.both(Given, Constraint);
    AddSymbolsOf(Constraint);
  }
  Known = Given;
  for (const Assumption &A : L.On.Context.Options.Assumptions)
    assume(A);
  // One that cannot be read is reported with its file.
  for (const AssumeComment &Comment : L.Fact.Supposed.Comments)
    if (auto A = expectedToOptional(Assumption::parse(Comment)))
      assume(*A);

  findExpectedValues();

  // What is compared by order is a size too, though zero may be meant there.
  TermSet Ordered;
  Seen.clear();
  auto AddOrdered = [&](ArrayRef<const Term *> Roots) {
    walk(Roots, [&](const Term *Node) {
      bool Orders = Node->Kind == Op::Less || Node->Kind == Op::Rem;
      if (Orders)
        collectSymbols(Node, Seen, Ordered);
      return !Orders;
    });
  };
  SmallVector<const Term *, 7> Dimensions = {L.Shared};
  append_range(Dimensions, concat<const Term *const>(L.Grid, L.Block));
  AddOrdered(Dimensions);
  // A dimension that a loop halves down to a size only ever compares with it.
  Operands.set_union(Ordered);
  AddOrdered({L.Path, Given});

  InRange = L.constant(1);
  for (const Term *S : Symbols) {
    if (S->Unknown->Source != Symbol::Input)
      continue;
    Range Enumerators;
    if (const auto &Ends = S->Unknown->Enumerators)
      Enumerators = {Ends->first, Ends->second};
    if (canBeSize(S) && Operands.contains(S)) {
      Sizes.insert(S);
      InRange = Terms.both(InRange, withinOrExpected(S, {1, Largest}));
      continue;
    }
    InRange = Terms.both(InRange, Terms.within(S, Enumerators));
    Plausible = Terms.both(
        Plausible, withinOrExpected(
                       S, Enumerators.meet(
                              {canBeSize(S) && Ordered.contains(S), Largest})));
  }
}

const Term *Inputs::withinOrExpected(const Term *S, Range R) const {
  auto It = Expected.find(S);
  const Term *Within = L.Terms.within(S, R);
  return It == Expected.end()
             ? Within
             : L.Terms.either(Within, L.Terms.equal(S, L.constant(It->second)));
}

/// `if (tile <= 0) tile = 64;` says that 0 is passed and means something. A
/// test that only turns such a value away says no such thing, and nor does a
/// loop's.
void Inputs::findExpectedValues() {
  for (const Term *S : Symbols)
    if (S->Unknown->IsOftenZero)
      Expected[S] = 0;
  const auto &LoopTests = L.On.Context.Facts.LoopTests;
  // Notes a value below 1 that gives \p Test an \p Outcome that no size does.
  auto Note = [&](const Term *Test, bool Outcome) {
    if ((Test->Kind != Op::Less && Test->Kind != Op::Equal) ||
        LoopTests.contains(Test) || LoopTests.contains(L.Terms.negate(Test)))
      return;
    bool IsFirst = (*Test)[1]->isConstant();
    const Term *S = unwrapped((*Test)[!IsFirst]), *Bound = (*Test)[IsFirst];
    if (!S->Unknown || !canBeSize(S) || !Bound->isConstant() ||
        Bound->value() > 1 || evaluate(Test, {{S, 1}}).is(Outcome) ||
        evaluate(Test, {{S, 2}}).is(Outcome))
      return;
    for (Int Value : {Int(0), Bound->value(), Bound->value() - 1})
      if (S->Bounds.contains(Value) &&
          evaluate(Test, {{S, Value}}).is(Outcome)) {
        Expected.try_emplace(S, Value);
        return;
      }
  };
  DenseSet<std::pair<const Term *, unsigned>> Seen;
  auto Follow = [&](auto &Self, const Term *T, bool Outcome) -> void {
    if (!Seen.insert({T, Outcome}).second)
      return;
    if (T->Kind != Op::And && T->Kind != Op::Or && T->Kind != Op::Not)
      return Note(T, Outcome);
    for (const Term *Operand : T->Operands)
      Self(Self, Operand, Outcome != (T->Kind == Op::Not));
  };

  // A condition that ordinary sizes can meet does not ask for such a value.
  auto IsOrdinary = [&](const Term *Condition) {
    auto [It, IsNew] = L.On.Context.OrdinaryConditions.try_emplace(Condition);
    if (IsNew)
      It->second = evaluate(Condition, allAt(Condition, 2)).contains(1);
    return It->second;
  };
  for (const Term *Condition : conjunctsOf(L.Path))
    if (Condition->has(Symbol::Input) &&
        (Condition->Kind != Op::Or || !IsOrdinary(Condition)))
      Follow(Follow, Condition, true);
  SmallVector<const Term *, 7> Roots = {L.Shared};
  append_range(Roots, concat<const Term *const>(L.Grid, L.Block));
  walk(Roots, [&](const Term *Node) {
    if (Node->Kind == Op::Ite)
      for (bool Outcome : {false, true})
        Follow(Follow, (*Node)[0], Outcome);
    return true;
  });
}

void Inputs::assume(const Assumption &A) {
  TermFactory &Terms = L.Terms;
  if (none_of(L.Fact.From.Functions,
              [&](StringRef F) { return A.holdsIn(F); }) &&
      !A.Function.empty())
    return;
  const TermSet Meanings = meaningsOf(A, L, Symbols);
  const Term *Holds = Terms.constant(1);
  const Range Bounds = {A.Min == INT64_MIN ? -Range::Infinity : A.Min,
                        A.Max == INT64_MAX ? Range::Infinity : A.Max};
  for (const Term *Meaning : Meanings) {
    Holds = Terms.both(Holds, Terms.within(Meaning, Bounds));
    // `n >= 0` says that the size can be 0.
    if (const Term *S = unwrapped(Meaning);
        S->Unknown && canBeSize(S) && (A.Min == 0 || A.Max == 0)) {
      Expected[S] = 0;
      Assumed.push_back({Terms.within(S, Bounds), A.Text, A.Where});
    }
  }
  if (!Meanings.empty())
    L.On.Context.UsedAssumptions.insert(A.key());
  if (!Holds->is(1) && (Assumed.empty() || Assumed.back().Text != A.Text))
    Assumed.push_back({Holds, A.Text, A.Where});
  Given = Terms.both(Given, Holds);
}

const Term *Inputs::sizesWithin(Range R, const Term *Except) const {
  const Term *Holds = L.constant(1);
  for (const Term *S : Sizes)
    if (S != Except)
      Holds = L.Terms.both(Holds, L.Terms.within(S, R));
  return Holds;
}

} // namespace launchlint
