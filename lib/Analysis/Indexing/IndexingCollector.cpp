//===- IndexingCollector.cpp - From accesses to a summary -----------------===//

#include "IndexingCollector.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/bit.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static constexpr Int NoLastTurn = INT32_MAX;
/// A thread's elements lie side by side in groups of up to so many.
static constexpr Int WidestGroup = 32;

static const Term *named(TermFactory &Terms, Symbol::Kind Source,
                         const Twine &Name, Range Bounds,
                         Arithmetic Type = {}) {
  Symbol S;
  S.Source = Source;
  S.Name = Name.str();
  return Terms.symbol(std::move(S), Bounds, Type);
}

IndexingCollector::IndexingCollector(ParsedUnit &Unit, TermFactory &Terms)
    : Unit(Unit), Terms(Terms) {
  constexpr Int MaxThreads = 1024;
  for (const auto &[I, Axis] : enumerate(StringRef("xyz"))) {
    Found.ThreadIdx[I] =
        named(Terms, Symbol::Turn, "threadIdx." + Twine(Axis), {0, MaxThreads});
    Found.BlockIdx[I] =
        named(Terms, Symbol::Turn, "blockIdx." + Twine(Axis), {0, INT32_MAX});
    Found.BlockDim[I] =
        named(Terms, Symbol::Input, "blockDim." + Twine(Axis), {1, MaxThreads});
    Found.GridDim[I] =
        named(Terms, Symbol::Input, "gridDim." + Twine(Axis), {1, INT32_MAX});
  }
}

const Term *IndexingCollector::builtin(StringRef Name, unsigned Axis) {
  GridReads[Axis] += Name == "gridDim";
  return StringSwitch<const Term *>(Name)
      .Case("threadIdx", Found.ThreadIdx[Axis])
      .Case("blockIdx", Found.BlockIdx[Axis])
      .Case("blockDim", Found.BlockDim[Axis])
      .Default(Found.GridDim[Axis]);
}

const Term *IndexingCollector::parameter(const ParameterPart &Part,
                                         std::optional<Arithmetic> Type) {
  for (const auto &[S, Known] : Found.Parameters)
    if (Known == Part)
      return S;
  const Arithmetic Taken = Type.value_or(LongType);
  const Term *S = named(Terms, Symbol::Input, "", Taken.range(), Taken);
  if (Type && Type->Bits > IntType.Bits)
    WideParameters.insert(S);
  return Found.Parameters.emplace_back(S, Part).first;
}

const Term *IndexingCollector::turn(std::optional<Int> Last) {
  if (Last == 0)
    return Terms.constant(0);
  return named(Terms, Symbol::Turn, "turn", {0, Last.value_or(NoLastTurn)});
}

void IndexingCollector::noteComparison(const Term *Test, SourceLocation Where) {
  Comparisons.insert({Test->Kind == Op::Not ? (*Test)[0] : Test, Where});
}

void IndexingCollector::noteProduct(const Term *A, const Term *B) {
  // As in `blockIdx.y * gridDim.x + blockIdx.x`.
  for (unsigned I = 0; I < 3; ++I)
    if (A == Found.GridDim[I] || B == Found.GridDim[I])
      GridReads[I] -= any_of(Found.BlockIdx, [&](const Term *Other) {
        return Other != Found.BlockIdx[I] &&
               (occursIn(Other, A) || occursIn(Other, B));
      });
}

TermSet IndexingCollector::indicesIn(const Term *T) const {
  TermSet Symbols = T->has(Symbol::Turn) ? symbolsOf(T) : TermSet();
  Symbols.remove_if([&](const Term *S) {
    return !is_contained(Found.ThreadIdx, S) &&
           !is_contained(Found.BlockIdx, S);
  });
  return Symbols;
}

TermSet IndexingCollector::leadersOf(const Term *Index) const {
  TermSet All = indicesIn(Index), Blocks = All;
  Blocks.remove_if(
      [&](const Term *S) { return !is_contained(Found.BlockIdx, S); });
  return Blocks.empty() ? All : Blocks;
}

bool IndexingCollector::slides(const Term *Index) const {
  return any_of(symbolsOf(Index), [&](const Term *S) {
    return S->has(Symbol::Turn) && S->Bounds.Hi == NoLastTurn &&
           !is_contained(Found.BlockIdx, S);
  });
}

std::optional<std::pair<const Term *, const Term *>>
IndexingCollector::asBound(const Term *Test, bool OfThread) {
  const bool IsInclusive = Test->Kind == Op::Not;
  const Term *Less = IsInclusive ? (*Test)[0] : Test;
  if (Less->Kind != Op::Less)
    return std::nullopt;
  const Term *Index = (*Less)[IsInclusive], *Bound = (*Less)[!IsInclusive];
  if ((OfThread ? indicesIn(Index).empty() : !Index->has(Symbol::Turn)) ||
      Bound->has(Symbol::Turn))
    return std::nullopt;
  return std::pair(Index, Terms.add(Bound, Terms.constant(IsInclusive)));
}

void IndexingCollector::noteRepetition(const Term *Condition) {
  for (const Term *Test : conjunctsOf(Condition))
    if (auto Bounded = asBound(Test); Bounded && slides(Bounded->first))
      SlidingStores.set_union(indicesIn(Bounded->first));
}

/// Parameters are taken not to be negative, as sizes and strides are not.
bool IndexingCollector::neverFalls(const Term *T) {
  bool Holds = true;
  walk(T, [&](const Term *Node) {
    if (!Node->has(Symbol::Turn) || Node->Unknown)
      return false;
    if (Node->Kind == Op::Mul)
      Holds &= (*Node)[1]->Bounds.Hi > 0;
    else if (Node->Kind == Op::Ite)
      Holds &= !(*Node)[0]->has(Symbol::Turn);
    else if (is_contained({Op::Sub, Op::Div, Op::FloorDiv}, Node->Kind))
      Holds &= !(*Node)[1]->has(Symbol::Turn);
    else
      Holds &= Node->Kind == Op::Add;
    return Holds;
  });
  return Holds;
}

const Term *IndexingCollector::inFirstTurns(const Term *T) {
  TermSet Indices = indicesIn(T);
  Substitution Map;
  for (const Term *S : symbolsOf(T))
    if (S->has(Symbol::Turn) && !Indices.contains(S))
      Map[S] = Terms.constant(0);
  return substitute(Terms, T, Map);
}

const Term *IndexingCollector::furthest(const Term *End, const Term *When) {
  if (!neverFalls(End))
    return End;
  Substitution Last;
  for (const Term *S : symbolsOf(End)) {
    if (!S->has(Symbol::Turn) || occursIn(S, When))
      continue;
    if (const auto *It = find(Found.ThreadIdx, S); It != Found.ThreadIdx.end())
      Last[S] = Terms.sub(Found.BlockDim[It - Found.ThreadIdx.begin()],
                          Terms.constant(1));
    else if (S->Bounds.Hi != NoLastTurn)
      Last[S] = Terms.constant(S->Bounds.Hi);
  }
  return substitute(Terms, End, Last);
}

/// A test of the data alone can go either way, whichever thread makes it.
bool IndexingCollector::isAboutData(const Term *Test) {
  return Test->Opaque && !Test->has(Symbol::Lost) && !Test->has(Symbol::Turn);
}

/// Null if that is not known.
const Term *IndexingCollector::conditionFor(const Term *Index,
                                            Conditions Path) {
  TermSet Own = indicesIn(Index);
  const Term *When = Terms.constant(1);
  for (const Term *Test : Path) {
    Test = inFirstTurns(Test);
    TermSet Tested = indicesIn(Test);
    bool IsOfOtherAxes = !Tested.empty() && none_of(Tested, [&](const Term *S) {
      return Own.contains(S);
    });
    if (!IsOfOtherAxes && !isAboutData(Test))
      When = Terms.both(When, Test);
  }
  return When->Opaque ? nullptr : When;
}

/// Whether \p Offset looks like one of a group of elements for each \p Index:
/// a few side by side, or those that a loop steps to as the index would.
bool IndexingCollector::isOneOfSeveral(const Term *Offset, const Term *Index) {
  TermSet IndexFactors, TurnFactors;
  walk(Offset, [&](const Term *T) {
    if (T->Kind == Op::Mul && T != Index)
      for (unsigned I : {0, 1}) {
        if (occursIn(Index, (*T)[I]))
          IndexFactors.insert((*T)[1 - I]);
        if (inFirstTurns((*T)[I]) != (*T)[I])
          TurnFactors.insert((*T)[1 - I]);
      }
    return T != Index;
  });
  if (IndexFactors.empty())
    return inFirstTurns(Offset) != Offset;
  return any_of(IndexFactors, [&](const Term *Factor) {
    return Range{2, WidestGroup}.contains(Factor->Bounds) ||
           TurnFactors.contains(Factor);
  });
}

void IndexingCollector::noteStore(Conditions Path, const Work &W) {
  auto AxesIn = [&](const Term *T) {
    unsigned Axes = 0;
    for (unsigned I = 0; T && I < 3; ++I)
      Axes |= occursIn(Found.BlockIdx[I], T) << I;
    return Axes;
  };
  if (W.Offset->Opaque ||
      popcount(AxesIn(W.Offset)) <= popcount(AxesIn(Found.Store.Offset)))
    return;
  const Term *When = Terms.constant(1);
  for (const Term *Test : Path)
    if (!isAboutData(Test))
      When = Terms.both(When, Test);
  if (!When->Opaque)
    Found.Store = {Unit.locate(W.Where), inFirstTurns(W.Offset),
                   inFirstTurns(When), ~AxesIn(When)};
}

void IndexingCollector::noteWork(Conditions Path, const Work &W) {
  if (IsMuted)
    return;
  Accesses.emplace_back(W.Offset, Terms.all(Path));
  if (W.IsStore)
    noteStore(Path, W);
  if (W.Narrow)
    noteOffset(Path, *W.Narrow, /*Step=*/nullptr, W);
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    noteUnguarded(Path, W, Axis);
  TermSet Used = indicesIn(W.Offset);
  for (const Term *Test : Path) {
    auto Bounded = asBound(Test);
    if (!Bounded)
      continue;
    const Term *Index = Bounded->first, *Bound = Bounded->second;
    if (slides(Index)) {
      (W.IsStore ? SlidingStores : SlidingLoads).set_union(indicesIn(Index));
      continue;
    }
    if (Test->Opaque || !neverFalls(Index) ||
        none_of(leadersOf(Index),
                [&](const Term *S) { return Used.contains(S); }))
      continue;
    auto Same = find_if(Found.Guards, [&](const IndexGuard &G) {
      return G.Index == Index && G.Bound == Bound;
    });
    if (Same == Found.Guards.end()) {
      const Term *Less = Test->Kind == Op::Not ? (*Test)[0] : Test;
      Same = Found.Guards.insert(Same, {Unit.locate(Comparisons.lookup(Less)),
                                        Index, Bound, Terms.constant(0)});
      Same->IsInclusive = Less != Test && !Bound->isConstant();
    }
    // The first access is the least guarded as a rule, and one is enough.
    if (Same->When->is(0))
      if (const Term *When = conditionFor(Index, Path))
        Same->When = When;
    Same->GuardsStore |= W.IsStore;
    Same->TakesSeveral |= W.MayBeWide || isOneOfSeveral(W.Offset, Index);
  }
}

void IndexingCollector::noteShared(Conditions Path, SharedAccess Access,
                                   SourceLocation Where) {
  if (IsMuted || MaxKernelAccesses.isUsedUpBy(Found.Accesses.size()))
    return;
  const bool IsIrregular =
      Access.End->Opaque || any_of(Path, [](const Term *Test) {
        return Test->Opaque && !isAboutData(Test);
      });
  Access.When = Terms.constant(1);
  for (const Term *Test : Path)
    if (Test = IsIrregular ? inFirstTurns(Test) : Test; !isAboutData(Test))
      Access.When = Terms.both(Access.When, Test);
  if (IsIrregular)
    Access.End = inFirstTurns(Access.End);
  Access.End = furthest(Access.End, Access.When);
  // A flag in the data may be what keeps a neighbour in range. Wherever the
  // element lies, it takes the room of one.
  if (Access.End->Opaque || any_of(Path, isAboutData))
    Access.End = Terms.constant(Access.ElementBytes);
  if (Access.When->Opaque || Access.When->is(0) ||
      Access.End->Bounds.Hi <= Access.Capacity ||
      any_of(Found.Accesses, [&](const SharedAccess &Other) {
        return Other.End == Access.End && Other.Capacity == Access.Capacity &&
               (Other.When == Access.When || Other.When->is(1));
      }))
    return;
  Access.Where = Unit.locate(Where);
  Found.Accesses.push_back(std::move(Access));
}

bool IndexingCollector::guardsAll(const IndexGuard &G) {
  return all_of(Accesses, [&](const auto &Access) {
    return any_of(conjunctsOf(Access.second), [&](const Term *Test) {
      return asBound(Test) == std::pair(G.Index, G.Bound);
    });
  });
}

KernelIndexing IndexingCollector::finish() {
  TermSet Strided = SlidingStores;
  for (unsigned I = 0; I < 3; ++I)
    if (GridReads[I] > 0)
      Strided.insert(Found.BlockIdx[I]);
  auto AnyIn = [](const TermSet &Indices, const TermSet &Set) {
    return any_of(Indices, [&](const Term *S) { return Set.contains(S); });
  };
  erase_if(Found.Guards, [&](const IndexGuard &G) {
    TermSet Leaders = leadersOf(G.Index);
    return MayStride || AnyIn(Leaders, Strided) ||
           (!G.GuardsStore && AnyIn(Leaders, SlidingLoads));
  });
  // Reads of a halo go further than the work does.
  TermSet Stored;
  for (const IndexGuard &G : Found.Guards)
    if (G.GuardsStore)
      Stored.insert(G.Index);
  erase_if(Found.Guards, [&](const IndexGuard &G) {
    return !G.GuardsStore && Stored.contains(G.Index);
  });
  // Any guard that was left out might take what the others leave.
  if (MaxKernelGuards.isExceededBy(Found.Guards.size()))
    Found.Guards.clear();

  SmallVector<const Term *> Roots;
  for (unsigned I = 0; I < 3; ++I)
    if (MayStride || Strided.contains(Found.BlockIdx[I]) ||
        SlidingLoads.contains(Found.BlockIdx[I]))
      Found.Store.TrustedAxes &= ~(1u << I);
  if (any_of(seq(3u), [&](unsigned I) {
        return Found.Store.trusts(I) &&
               occursIn(Found.BlockIdx[I], Found.Store.Offset);
      }))
    Roots = {Found.Store.Offset, Found.Store.When};
  else
    Found.Store = {};
  for (IndexGuard &G : Found.Guards) {
    G.TakesSeveral |= AnyIn(indicesIn(G.Index), Strided);
    G.GuardsAll = !G.TakesSeveral && guardsAll(G);
    Roots.append({G.Index, G.Bound, G.When});
  }
  for (const SharedAccess &A : Found.Accesses)
    Roots.append({A.End, A.When});
  for (const NarrowOffset &O : Found.Offsets)
    Roots.append({O.Value, O.When});
  findOtherTests();
  for (const UnguardedAccess &A : Found.Unguarded)
    Roots.append({A.Index, A.When, A.Bound ? A.Bound : A.Index});
  DenseSet<const Term *> Used;
  walk(Roots, [&](const Term *T) { return Used.insert(T).second; });
  erase_if(Found.Parameters,
           [&](const auto &P) { return !Used.contains(P.first); });
  if (Found.isEmpty())
    Found = {};
  Found.AdaptsToGrid = GridReads[0] > 0;
  return std::move(Found);
}

} // namespace launchlint
