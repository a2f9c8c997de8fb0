//===- MissingBoundsCheck.cpp - The rule missing-bounds-check -------------===//

#include "Engine/BoundKernel.h"
#include "Evidence/Clues.h"
#include "launchlint/Symbolic/Polynomial.h"

using namespace llvm;

namespace launchlint {

namespace {

/// A number of blocks that is `Count / Tile`, rounded up.
struct Tiling {
  const Term *Count, *Tile;
};

} // namespace

/// \p T as a number, whether or not it was computed as a real one.
static const Term *withoutCasts(const Term *T) {
  while (T->Operands.size() == 1 && T->Kind != Op::Not)
    T = (*T)[0];
  return T;
}

static const Term *unwrappedSum(TermFactory &Terms, const Term *T,
                                Substitution &Memo) {
  T = unwrapped(T);
  if (T->Kind != Op::Add && T->Kind != Op::Sub)
    return T;
  if (const Term *Known = Memo.lookup(T))
    return Known;
  const Term *Sum = Terms.make(T->Kind, {unwrappedSum(Terms, (*T)[0], Memo),
                                         unwrappedSum(Terms, (*T)[1], Memo)});
  return Memo[T] = Sum;
}

static std::optional<Tiling> tilingOf(TermFactory &Terms, const Term *Blocks) {
  const Term *Quotient = withoutCasts(Blocks);
  // As in `n / 256 + (n % 256 != 0)`.
  const bool Adds =
      Quotient->Kind == Op::Add && Range{0, 1}.contains((*Quotient)[1]->Bounds);
  if (Adds)
    Quotient = withoutCasts((*Quotient)[0]);
  if (!is_contained({Op::Div, Op::FloorDiv, Op::RealDiv}, Quotient->Kind))
    return std::nullopt;
  auto Plain = [&](const Term *T) {
    T = withoutCasts(T);
    return T->isConstant() && T->Type.Real
               ? Terms.constant(Int(decodeReal(T->value())))
               : T;
  };
  const Term *Whole = Plain((*Quotient)[0]), *Tile = Plain((*Quotient)[1]);
  const Term *One = Terms.constant(1);
  if (Adds || Quotient->Kind == Op::RealDiv)
    return Tiling{Whole->Kind == Op::Add && (*Whole)[1]->is(-1)
                      ? withoutCasts((*Whole)[0])
                      : Whole,
                  Tile};

  // What is left of `n + 256 - 1` without the tile is the count.
  Substitution Memo;
  const Term *Sum = unwrappedSum(Terms, Whole, Memo);
  if (Sum->Kind != Op::Add && Sum->Kind != Op::Sub)
    return std::nullopt;
  const Term *Count = expand(Terms, Terms.sub(Terms.add(Sum, One), Tile));
  if (countNodes(Count) >= countNodes(Sum))
    return std::nullopt;
  return Tiling{Count, Tile};
}

static Limit describe(const Launch &L, const UnguardedAccess &Access,
                      const Term *Count) {
  const char *Does = Access.IsStore ? "writes" : "reads";
  Limit Each;
  Each.About = LaunchPart::Grid;
  Each.Sources = {&L.Fact.Grid[Access.Axis]};
  Each.Subject = std::string("grid.") + AxisLetters[Access.Axis];
  Each.Allowed = Count;
  Each.Can = Each.Is =
      L.kernelName() + " " + Does + " past the end of its data";
  Each.Notes = {
      {Access.Where, std::string("this ") + Does +
                         " at index {value}, where the count is {limit}"}};
  return Each;
}

/// The threads that the rounding adds.
static std::optional<Limit>
extraThreads(BoundKernel &K, const UnguardedAccess &Access, Tiling Grid) {
  const Launch &L = K.L;
  TermFactory &Terms = L.Terms;
  const unsigned Axis = Access.Axis;
  const Term *Thread = K.Indexing.ThreadIdx[Access.ThreadAxis],
             *Threads = L.Block[Access.ThreadAxis];
  // A tile that does not follow the block is no tile of it.
  if (Grid.Tile->isConstant() && !Threads->isConstant())
    return std::nullopt;
  // The threads of all blocks lie in one row, and each takes its share.
  const Term *IsRow =
      Terms.equal(K.stepOf(Access.Index, K.Indexing.BlockIdx[Axis]),
                  Terms.mul(K.stepOf(Access.Index, Thread), Threads));
  const Term *Share = unwrapped(Threads) == Grid.Tile
                          ? L.constant(1)
                          : Terms.div(Grid.Tile, Threads);
  const Term *Last = Terms.sub(Terms.mul(L.Grid[Axis], Grid.Tile), Share);

  Limit Each = describe(L, Access, Grid.Count);
  Each.Value = Last;
  Each.Broken =
      Terms.all({IsRow, Terms.truth(Share), Terms.lessEqual(Grid.Count, Last)});
  Each.Advice = "test the thread's index before it touches memory";
  Each.Finish = [&Access, Count = Grid.Count,
                 Share](Problem &, const Assignment &, Finding &F) {
    if (Access.TestedAt.isValid())
      F.Grounds.push_back(inFavour(
          Evidence::Tested, "the kernel tests this index for its other work",
          Access.TestedAt));
    if (Share->is(1) && Access.ThreadAxis == Access.Axis) {
      F.Offending = {OffendingSize::ExtraThreads};
      F.Offending->Axis = Access.Axis;
      F.Offending->Spelling = toString(Count);
      F.Offending->Variable = Access.Where;
    }
  };
  return Each;
}

/// The last thread that has work, whose group of elements the data ends in.
static std::optional<Limit>
partialGroup(BoundKernel &K, const UnguardedAccess &Access, Tiling Grid) {
  const Launch &L = K.L;
  TermFactory &Terms = L.Terms;
  const Term *Group =
      K.stepOf(Access.Index, K.Indexing.ThreadIdx[Access.ThreadAxis]);
  const Term *Bound = K.bind(Access.Bound);
  // A thread that goes past its own group reads a neighbour's on purpose.
  if (!Group->isConstant() || Group->value() <= Access.Further ||
      !K.bind(Access.Index, K.first(Access.Index))->is(0) ||
      !K.follows(Bound, {Grid.Count}))
    return std::nullopt;
  const Term *Rest = Terms.make(Op::Rem, {Bound, Group});
  const Term *First = Terms.sub(Bound, Rest);

  Limit Each = describe(L, Access, Bound);
  Each.Value = Terms.add(First, L.constant(Access.Further));
  Each.Broken = Terms.both(
      Terms.within(Rest, {1, Access.Further}),
      Terms.lessEqual(First, K.bind(Access.Index, K.last(Access.Index))));
  Each.Advice = "take the last elements one by one, or check that the size is "
                "a multiple of " +
                toString(Group);
  const std::optional<Tiling> Groups = tilingOf(Terms, Grid.Count);
  if (!Groups || Groups->Tile != Group)
    Each.Finish = [Group](Problem &, const Assignment &, Finding &F) {
      F.Grounds.push_back(
          {Evidence::Intended, Likelihood::Possible,
           "the size may always be a multiple of " + toString(Group)});
    };
  return Each;
}

void addMissingBoundsCheck(BoundKernel &K, std::vector<Limit> &Limits) {
  const Launch &L = K.L;
  // A host that works out where the grid ends has padded its arrays to that.
  const Term *IsUnhandled = L.Fact.Work.RemainderIsUnhandled;
  if (!IsUnhandled || IsUnhandled->is(0))
    return;
  for (const UnguardedAccess &Access : K.Indexing.Unguarded)
    if (std::optional<Tiling> Grid = tilingOf(L.Terms, L.Grid[Access.Axis]))
      if (std::optional<Limit> Each =
              (Access.Bound ? partialGroup : extraThreads)(K, Access, *Grid)) {
        Each->Broken = L.Terms.all({Each->Broken, L.On.bind(IsUnhandled),
                                    K.bind(Access.When, K.first(Access.When))});
        Limits.push_back(std::move(*Each));
      }
}

} // namespace launchlint
