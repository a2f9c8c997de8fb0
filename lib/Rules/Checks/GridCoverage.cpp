//===- GridCoverage.cpp - The rule grid-coverage --------------------------===//

#include "Engine/BoundKernel.h"
#include "Engine/Problem.h"

using namespace llvm;

namespace launchlint {

namespace {

/// Asks what the thread just past the end of one axis would do, were it there.
class MissingThread {
public:
  MissingThread(BoundKernel &K, const IndexGuard &Guard, LaunchPart About,
                unsigned Axis)
      : K(K), L(K.L), Terms(L.Terms), Guard(Guard), About(About), Axis(Axis),
        Position(
            (isOfGrid() ? K.Indexing.BlockIdx : K.Indexing.ThreadIdx)[Axis]),
        Count((isOfGrid() ? L.Grid : L.Block)[Axis]) {}

  std::optional<Limit> limit();

private:
  bool isOfGrid() const { return About == LaunchPart::Grid; }
  bool isComparable(const Term *Bound);
  /// The greatest index that any thread of the launch tests against the bound,
  /// or any of the first block.
  const Term *lastIndex();
  const Term *stepOf(const Term *Symbol) {
    return K.stepOf(Guard.Index, Symbol);
  }
  void advise(Limit &Each);
  bool isDividedByInput();

  BoundKernel &K;
  const Launch &L;
  TermFactory &Terms;
  const IndexGuard &Guard;
  const LaunchPart About;
  const unsigned Axis;
  const Term *const Position, *const Count;
};

} // namespace

const Term *MissingThread::lastIndex() {
  const Term *Last = L.constant(0);
  for (const IndexGuard &Other : K.Indexing.Guards) {
    if (Other.Bound != Guard.Bound || !occursIn(Position, Other.Index))
      continue;
    Substitution At = K.last(Other.Index);
    if (!isOfGrid())
      for (const Term *Block : K.Indexing.BlockIdx)
        At[Block] = L.constant(0);
    Last = Terms.max(Last, K.bind(Other.Index, At));
  }
  return Last;
}

/// Whether the launch was sized with \p Bound in mind.
bool MissingThread::isComparable(const Term *Bound) {
  SmallVector<const Term *, 6> Sizes(L.Grid.begin(), L.Grid.end());
  append_range(Sizes, L.Block);
  // A kernel that is told where to start is made to take a part of the work,
  // and other launches or other GPUs the rest.
  Substitution First = K.first(Guard.Index);
  const Term *Offset = substitute(Terms, Guard.Index, First);
  if (any_of(make_first_range(K.Indexing.Parameters),
             [&](const Term *S) { return occursIn(S, Offset); }))
    return false;
  // A halo starts below 0.
  const Term *Start = K.bind(Guard.Index, K.first(Guard.Index));
  if (Start->Bounds.Hi < 0 || !K.follows(K.bind(Guard.Index), Sizes))
    return false;
  // A fixed bound is a capacity, which a smaller launch need not use up.
  if (Bound->isConstant())
    return Count->isConstant() && !Guard.Bound->isConstant();
  return K.follows(Bound, Sizes);
}

/// Whether the axis is divided by an input that the block does not depend on.
bool MissingThread::isDividedByInput() {
  bool Found = false;
  walk(Count, [&](const Term *T) {
    if (T->Kind == Op::Div || T->Kind == Op::FloorDiv)
      for (const Term *S : symbolsOfKind((*T)[1], Symbol::Input))
        Found |=
            none_of(L.Block, [&](const Term *B) { return occursIn(S, B); });
    return !Found;
  });
  return Found;
}

/// Rounds up the division \p D that gives the axis, if that mends \p Broken.
static void roundUp(Problem &P, const Division &D, const Term *Count,
                    const Term *Broken, bool IsHarmless, Finding &F) {
  TermFactory &Terms = P.Terms;
  const Term *Dividend = P.L.On.bind(D.Dividend),
             *Divisor = P.L.On.bind(D.Divisor);
  Substitution Rounded = {
      {Count,
       Terms.div(Terms.add(Dividend, Terms.sub(Divisor, P.L.constant(1))),
                 Divisor)}};
  const Span &Text = D.DividendWritten.Range;
  if (Count->isConstant() || !Text.isValid() ||
      !D.DivisorWritten.Range.isValid() ||
      !P.Prover
           .solve(Terms.both(P.reached(), P.Overflow.ideal(substitute(
                                              Terms, Broken, Rounded))))
           .isRefuted())
    return;
  F.Fixes = {{"round the division up",
              {{Text, "(" + D.DividendWritten.Text + " + " +
                          D.DivisorWritten.Text + " - 1)"}}}};
  F.Notes.back().Message = "round the division up";
  // A variable, or a macro's argument, may be used for more than the launch.
  const LaunchFact &Fact = P.L.Fact;
  if (Fact.At.Site != Fact.At.Launch || Fact.Written.Arguments.empty())
    return;
  const Span &Grid = Fact.Written.Arguments.front().Grid.Range;
  // Other code may see to the remainder, and would then do it a second time.
  if (IsHarmless && Grid.Begin.File == Text.Begin.File &&
      Grid.Begin.Offset <= Text.Begin.Offset &&
      Text.Begin.Offset < Grid.Begin.Offset + Grid.Length)
    F.Fixes.front().Safety = FixSafety::Unsafe;
  else if (IsHarmless)
    F.Offending = {OffendingSize::RoundedDown};
}

void MissingThread::advise(Limit &Each) {
  bool IsClamped = false;
  walk(Count, [&](const Term *T) {
    IsClamped |= T->Kind == Op::Min || T->Kind == Op::Ite;
    return !IsClamped;
  });
  if (!isOfGrid())
    Each.Advice = "give the block a thread for each index, or loop in the "
                  "kernel with a stride of blockDim." +
                  std::string(AxisLetters[Axis]);
  else if (IsClamped || !Count->has(Symbol::Input))
    Each.Advice = "loop in the kernel with a stride of the whole grid, or size "
                  "the grid from the bound";
  else
    Each.Advice = "divide the bound by the indices that a block takes, and "
                  "round up";
  for (const Division &D : L.Fact.Written.GridDivisions)
    if (isOfGrid() &&
        Terms.div(D.Dividend, D.Divisor) == unwrapped(L.Fact.Grid[Axis].Value))
      Each.Finish = [&D, Count = Count, Broken = Each.Broken,
                     IsHarmless = Guard.GuardsAll](
                        Problem &P, const Assignment &, Finding &F) {
        roundUp(P, D, Count, Broken, IsHarmless, F);
      };
}

std::optional<Limit> MissingThread::limit() {
  if (!occursIn(Position, Guard.Index))
    return std::nullopt;
  const Term *Bound = K.bind(Guard.Bound);
  const auto *Block = find_if(K.Indexing.BlockIdx, [&](const Term *S) {
    return occursIn(S, Guard.Index);
  });
  const bool IsTiled = Block != K.Indexing.BlockIdx.end();
  if (!isOfGrid() && (Guard.TakesSeveral || !Guard.GuardsStore ||
                      (!IsTiled && !Count->has(Symbol::Input))))
    return std::nullopt;
  if (!isComparable(Bound))
    return std::nullopt;

  Substitution At = K.first(Terms.add(Guard.When, Guard.Index));
  if (isOfGrid())
    for (unsigned I = 0; I < 3; ++I)
      if (const Term *S = K.Indexing.BlockIdx[I]; occursIn(S, Guard.Index))
        At[S] = Terms.sub(L.Grid[I], L.constant(1));
  At[Position] = Count;
  const Term *Next = K.bind(Guard.Index, At);

  // Less than one thread's share is left where sizes are multiples of that.
  const Term *Share = L.constant(1);
  if (const Term *Thread = K.Indexing.ThreadIdx[0];
      occursIn(Thread, Guard.Index))
    Share = Terms.max(Share, stepOf(Thread));
  Limit Each;
  Each.Value = Next;
  Each.Allowed = Bound;
  Each.Broken =
      Terms.all({Terms.lessEqual(Terms.add(Next, Share), Bound),
                 Terms.less(lastIndex(), Next), K.bind(Guard.When, At),
                 L.On.bind(L.Fact.Work.RemainderIsUnhandled)});
  if (!isOfGrid() && IsTiled)
    Each.Broken = Terms.both(Each.Broken, Terms.less(Next, stepOf(*Block)));
  // A launch that covers a half or a quarter has threads that take 2 or 4.
  if (Guard.TakesSeveral) {
    auto Times = [&](Int N, const Term *T) {
      return Terms.mul(T, L.constant(N));
    };
    Each.OnlyIf = Terms.both(Terms.less(Times(8, stepOf(Position)), Bound),
                             Terms.less(Times(2, Bound), Times(3, Next)));
  }

  Each.About = About;
  Each.Sources = {&(isOfGrid() ? L.Fact.Grid : L.Fact.Block)[Axis]};
  Each.Subject =
      std::string(isOfGrid() ? "grid." : "block.") + AxisLetters[Axis];
  Each.Can =
      Each.Subject + " leaves indices of " + L.kernelName() + " with no thread";
  Each.Is = Each.Subject + " leaves index {value} of " + L.kernelName() +
            " with no thread";
  Each.Notes = {{Guard.Where, "the kernel works on the indices below {limit}, "
                              "and no thread gets to {value}"}};
  advise(Each);
  if (isOfGrid() && isDividedByInput())
    Each.Unlikely = {L.constant(0), "the grid is divided by an input, which "
                                    "callers tend to choose so that it fits"};
  else if (Guard.IsInclusive)
    Each.Unlikely = {Terms.less(Terms.add(Next, Share), Bound),
                     "only the index at an inclusive bound is missed, so the "
                     "kernel's test may be what is off by one"};
  return Each;
}

void addGridCoverage(BoundKernel &K, std::vector<Limit> &Limits) {
  if (!K.L.Fact.Work.RemainderIsUnhandled ||
      K.L.Fact.Work.RemainderIsUnhandled->is(0))
    return;
  addTrustedAxes(K, Limits);
  for (LaunchPart About : {LaunchPart::Grid, LaunchPart::Block})
    for (unsigned Axis = 0; Axis < 3; ++Axis)
      for (const IndexGuard &Guard : K.Indexing.Guards)
        if (!Guard.When->is(0))
          if (auto Each = MissingThread(K, Guard, About, Axis).limit())
            Limits.push_back(std::move(*Each));
}

} // namespace launchlint
