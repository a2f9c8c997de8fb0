//===- Recorder.cpp - Turns the state at a launch into a fact -------------===//

#include "Recorder.h"
#include "Describe.h"
#include "Domain/Provenance.h"
#include "launchlint/Device/Profile.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Symbolic/Solver.h"
#include "clang/Basic/SourceManager.h"
#include <set>

using namespace clang;
using namespace llvm;

namespace launchlint {

/// No limit of any GPU is smaller.
static constexpr Int SmallestLimit = 64;

void Recorder::comparison(SourceLocation Where, const Term *Condition,
                          const Term *Checked, const Term *Limit) {
  Limit = unwrapped(Limit);
  bool IsLimit = Limit->isConstant() ? Limit->value() >= SmallestLimit
                                     : Facts.Queries.count(Limit);
  if (IsLimit && !Stack.Top->IsLibrary && !Flow.isQuiet())
    Comparisons.push_back({Where, Condition, Checked, Limit});
}

void Recorder::errorIsRead() {
  Outside.errorIsRead();
  erase_if(Unread, [&](const auto &Launch) {
    bool IsRead = Launch.first->ErrorIsRead |=
        !Mem.States.exclude(Launch.second, Mem.Now.Path);
    if (IsRead)
      Checked.push_back(Launch.first);
    return IsRead;
  });
}

void Recorder::markAlternatives(ArrayRef<size_t> Starts) {
  if (Starts.size() < 2)
    return;
  auto Recorded = drop_begin(Facts.Launches, Starts.front());
  auto SizesOf = [](LaunchFact &Fact) {
    return std::array{&Fact.Grid[0],  &Fact.Grid[1],  &Fact.Grid[2],
                      &Fact.Block[0], &Fact.Block[1], &Fact.Block[2],
                      &Fact.Shared};
  };
  std::map<std::tuple<Location, size_t, const Term *>, std::set<const size_t *>>
      Cases;
  for (auto [I, Fact] : enumerate(Recorded))
    for (auto [Axis, Q] : enumerate(SizesOf(Fact)))
      Cases[{Fact.At.Site, Axis, Q->Value}].insert(
          upper_bound(Starts, Starts.front() + I));
  for (LaunchFact &Fact : Recorded)
    for (auto [Axis, Q] : enumerate(SizesOf(Fact)))
      Q->Guessed |=
          Cases[{Fact.At.Site, Axis, Q->Value}].size() < Starts.size();
}

/// Moves the fact out to the caller of each wrapper that only forwards.
void Recorder::place(LaunchFact &Fact, const LaunchRequest &R) {
  auto Forwards = [&](const Frame &F, const Axes &Dimension) {
    return enteredUnchanged(Dimension[0].Trail, F.Id) &&
           all_of(Dimension, [&](Value Axis) {
             return (Axis->is(Datum::Number) && Axis->Scalar->is(1)) ||
                    enteredUnchanged(Axis.Trail, F.Id);
           });
  };
  bool IsWrapper = true;
  const Frame *F = Stack.Top;
  for (; F->Caller; F = F->Caller) {
    if (!F->Call->Site || F->Caller->IsLibrary)
      continue;
    Location Call = Unit.locate(F->Call->location());
    if (IsWrapper && R.Grid[0] && Forwards(*F, R.Grid) &&
        Forwards(*F, R.Block)) {
      Fact.At.Where = Call;
      Fact.At.Function = F->Caller->name();
      Fact.At.Calls.clear();
      continue;
    }
    // A lambda inside a wrapper is a part of that wrapper.
    IsWrapper &= F->Call->Captures != nullptr;
    if (!F->Call->Captures && !F->IsLibrary)
      Fact.At.Calls.push_back({Call, F->name()});
  }
  // An entry point that only forwards is judged at its callers, if it has any.
  if (!IsWrapper || !R.Grid[0] || !Forwards(*F, R.Grid) ||
      !Forwards(*F, R.Block))
    return;
  Fact.From.Tentative |= E.Start.HasCaller;
  std::optional<unsigned> Grid = F->parameterOf(R.Grid[0]),
                          Block = F->parameterOf(R.Block[0]);
  if (Grid && Block)
    Fact.From.Forwarded = {*Grid, *Block};
}

void Recorder::addArguments(LaunchFact &Fact, const LaunchRequest &R) {
  SmallVector<const Step *> GridCopies = copiesOf(R.Grid[0].Trail),
                            BlockCopies = copiesOf(R.Block[0].Trail);
  // Where fields or single axes are set, the variable that went in has the
  // name.
  auto Source = [](ArrayRef<const Step *> Copies) {
    const auto *It = find_if(Copies, [](const Step *S) {
      return !S->Name.contains("gridDim") && !S->Name.contains("blockDim");
    });
    return Argument{Span(), "", It == Copies.end() ? "" : (*It)->Name.str()};
  };
  Fact.Written.Arguments.push_back(
      R.GridWritten ? ArgumentPair{describeArgument(E, R.GridWritten),
                                   describeArgument(E, R.BlockWritten)}
                    : ArgumentPair{Source(GridCopies), Source(BlockCopies)});
  for (const Step *Grid : GridCopies)
    for (const Step *Block : BlockCopies)
      if (Grid->Argument && Block->Argument && Grid != Block &&
          Grid->Frame == Block->Frame &&
          Grid->Argument->getBeginLoc().isValid() &&
          Block->Argument->getBeginLoc().isValid())
        Fact.Written.Arguments.push_back(
            {describeArgument(E, Grid->Argument),
             describeArgument(E, Block->Argument)});
  if (R.SharedWritten && R.SharedWritten->getBeginLoc().isValid())
    Fact.Written.Shared = describeArgument(E, R.SharedWritten);
  Fact.Written.BlockDivisor = roundingDivisor(R.Block[0].Trail);
}

void Recorder::addSuppositions(LaunchFact &Fact) {
  if (!Fact.Reach.restsOnSupposition())
    return;
  TermSet Sizes;
  for (const Quantity &Q : Fact.sizes())
    Sizes.set_union(symbolsOf(Q.Value));
  if (Sizes.empty())
    return;
  const auto &Supposed = Flow.Supposed;
  for (const auto &[Condition, Check] :
       llvm::drop_begin(Supposed, Supposed.size() -
                                      MaxSupposedChecks.clamp(Supposed.size())))
    if (!Check.empty() && !is_contained(Fact.Supposed.Checks, Check) &&
        any_of(symbolsOf(Condition),
               [&](const Term *S) { return Sizes.contains(S); }))
      Fact.Supposed.Checks.push_back(Check.str());
}

/// An axis that \p Fact shares with an earlier launch is one fault in both, and
/// is left out.
const Term *Recorder::earlierLaunchesSucceeded(const LaunchFact &Fact) {
  const Profile &GPU = anyProfile();
  const Term *All = Terms.constant(1);
  for (const LaunchFact *Earlier : MaxEarlierLaunches.last(ArrayRef(Checked))) {
    const Term *Valid = Terms.constant(1);
    auto Bound = [&](const Quantity &Axis, const Quantity &Own, Int Most) {
      if (!Axis.Value->Opaque && Axis.Value->has(Symbol::Input) &&
          !Axis.Value->has(Symbol::Turn) && Axis.Value != Own.Value)
        Valid = Terms.both(Valid,
                           Terms.lessEqual(Axis.Value, Terms.constant(Most)));
    };
    for (unsigned I = 0; I < 3; ++I) {
      Bound(Earlier->Grid[I], Fact.Grid[I], I ? GPU.MaxGrid[I] : UINT32_MAX);
      Bound(Earlier->Block[I], Fact.Block[I], GPU.MaxBlock[I]);
    }
    // Most often the path to this launch begins with that to the earlier one.
    const Term *Theirs = Earlier->Reach.Path, *Start = Fact.Reach.Path;
    while (Start->Kind == Op::And && Start->Id > Theirs->Id)
      Start = (*Start)[0];
    All = Terms.both(All, Start == Theirs
                              ? Valid
                              : Terms.either(Terms.negate(Theirs), Valid));
  }
  return All->is(1) ? nullptr : All;
}

LaunchFact &Recorder::beginFact(SourceLocation Site, const Term *When) {
  LaunchFact &Fact = Facts.Launches.emplace_back();
  Fact.At.Site = Unit.locate(Context.getSourceManager().getSpellingLoc(Site));
  Fact.At.Where = Fact.At.Launch = Unit.locate(Site);
  Fact.At.Function = Stack.Top->name();
  Fact.Reach = Outside.reachability(Terms.both(Mem.path(), When));
  if (const auto *F = dyn_cast<FunctionDecl>(E.Start.Code); F && !Start)
    Start = std::make_shared<EntryPoint>(entryPointOf(F, Unit));
  Fact.From.Start = Start;
  for (const Frame *F = Stack.Top; F; F = F->Caller)
    if (!F->Call->Captures && !F->IsLibrary)
      Fact.From.Functions.push_back(F->name());
  Fact.Supposed.Comments = assumptionsInForce(E);
  Fact.Supposed.Macros = Unit.supposedMacros();
  Fact.From.Tentative = E.Start.Tentative;
  Fact.From.IsLastResort = E.Start.IsLastResort;
  Fact.From.EarlierCalls = Mem.Shared.ExternalCalls;
  for (const Comparison &C : MaxRecordedComparisons.last(ArrayRef(Comparisons)))
    Fact.Written.Checks.push_back(
        {Unit.locate(C.Where), C.Condition, C.Checked, C.Limit});
  return Fact;
}

/// What tells two launches apart, other than their paths.
std::vector<const void *> Recorder::identity(const LaunchRequest &R,
                                             Value Kernel, const Term *When) {
  const KernelFact *K = E.Kernels.kernelOf(Kernel);
  std::vector<const void *> Parts = {R.Site.getPtrEncoding(),
                                     K,
                                     When,
                                     R.Cooperative ? this : nullptr,
                                     Settings.sharedLimit(K, R.SharedMode),
                                     R.ClusterMode,
                                     Settings.allowsLargeClusters(K)};
  for (Value V :
       concat<const Value>(R.Grid, R.Block, R.Cluster, ArrayRef(R.Shared)))
    Parts.push_back(!V || V->is(Datum::Zero) ? nullptr
                    : V->is(Datum::Number)
                        ? static_cast<const void *>(V->Scalar)
                        : V.Data);
  append_range(Parts, Settings.requiredCluster(K));
  for (const Frame *F = Stack.Top; F; F = F->Caller)
    Parts.push_back(F->Call->Site);
  return Parts;
}

/// \p T with the symbols in \p Case replaced.
static const Term *inCase(TermFactory &Terms, const Term *T,
                          const Substitution &Case) {
  Substitution Found;
  if (T->Opaque && !Case.empty())
    for (const Term *S : symbolsOf(T))
      if (const Term *Answer = Case.lookup(S))
        Found[S] = Answer;
  return Found.empty() ? T : substitute(Terms, T, Found);
}

/// What earlier calls have opted in, or whether two pointers are one, leaves a
/// launch undecided. Yet the first call, with distinct pointers, is sure to be
/// made, so this adds a fact for it, which supports a warning.
void Recorder::addUsualCase(LaunchFact &Fact, Value Kernel) {
  const Term *FirstLimit =
      inCase(Terms, Fact.Settings.SharedLimit, E.AtFirstCall);
  auto Distinct = [&](const Quantity &Q) {
    return inCase(Terms, Q.Value, Mem.Shared.AllDistinct);
  };
  // If the first call always makes the same request for the same kernel, the
  // flag only saves repeating it.
  if (FirstLimit != Fact.Settings.SharedLimit && !Settings.hasChosenDevice() &&
      none_of(symbolsOf(Fact.Settings.SharedLimit),
              [&](const Term *S) {
                return S->Unknown->IsPersistent &&
                       E.SetInSeveralPlaces.contains(S->Unknown->Family);
              }) &&
      none_of(
          symbolsOf(FirstLimit),
          [](const Term *S) { return S->Unknown->Source == Symbol::Input; }) &&
      none_of(copiesOf(Kernel.Trail),
              [](const Step *S) { return S->What == Step::Parameter; })) {
    Fact.Settings.SharedLimit = FirstLimit;
    Fact.Shared.Guessed = true;
    E.Kernels.noteEarlierOptIn(Fact);
    Fact.Supposed.EarlierOptIn = !Fact.Shared.Value->is(0);
  }
  if (FirstLimit == Fact.Settings.SharedLimit &&
      all_of(Fact.sizes(),
             [&](const Quantity &Q) { return Distinct(Q) == Q.Value; }))
    return;
  LaunchFact &Usual = Facts.Launches.emplace_back(Fact);
  Usual.Settings.SharedLimit = FirstLimit;
  for (Quantity &Q : Usual.sizes()) {
    Q.Value = Distinct(Q);
    Q.Guessed = true;
  }
  Unread.emplace_back(&Usual, Mem.Now.Path);
}

static bool isKeptWithinABlock(TermFactory &Terms, const Term *Size,
                               const Term *Path) {
  return Size->Unknown && occursIn(Size, Path) &&
         Solver(Terms).rangeOf(Size, Path).Hi <= anyProfile().MaxThreads;
}

void Recorder::record(const LaunchRequest &R, Value Kernel, const Term *When) {
  // A timing loop repeats one launch on ever longer paths, which the first fact
  // covers.
  auto &[Earlier, EarlierPath] = Latest[identity(R, Kernel, When)];
  if (Earlier && StateManager::extends(Mem.Now.Path, EarlierPath))
    return RecordWork.expectArguments(*Earlier);
  LaunchFact &Fact = beginFact(R.Site, When);
  Earlier = &Fact;
  EarlierPath = Mem.Now.Path;
  Fact.Form = R.Cooperative ? LaunchFact::Cooperative : LaunchFact::Plain;
  Fact.Of = E.Kernels.kernelOf(Kernel);
  Fact.OneOfSeveralKernels = R.Kernel->is(Datum::Choice);
  Fact.ErrorIsRead = R.ErrorIsRead;
  if (R.IsOnDefaultStream)
    Fact.OtherStream = E.Streams.ignoredAt(R.Site, Stack.Top);
  Fact.Supposed.Launcher = R.Launcher;
  for (unsigned I = 0; I < 3; ++I) {
    Fact.Grid[I] = describeNumber(E, R.Grid[I], UnsignedType);
    Fact.Block[I] = describeNumber(E, R.Block[I], UnsignedType);
    Fact.Cluster[I] = describeNumber(
        E, R.Cluster[I] ? R.Cluster[I] : Values.zero(), UnsignedType);
  }
  Fact.Settings.RequiredCluster = Settings.requiredCluster(Fact.Of);
  if (const Term *IsGiven = Terms.truth(Fact.Cluster[0].Value);
      Fact.Settings.RequiredCluster[0])
    for (auto [Axis, Required] :
         zip(Fact.Cluster, Fact.Settings.RequiredCluster))
      Axis.Value = Terms.ite(IsGiven, Axis.Value, Required);
  auto HandedIn = [&](Quantity &Q) {
    Origin *Whole = Values.originOf(unwrapped(Q.Value));
    if (!Whole || Whole->Meaning.isOpaque())
      return;
    std::vector<Waypoint> Trail = std::move(Q.Trail);
    Q = describeNumber(E, Values.alias(Whole, Reason::CallersChoice),
                       UnsignedType);
    Q.Trail = std::move(Trail);
  };
  // What the grid is divided by is a block size, whatever it is called. A
  // function that checks it against the limit accepts all that passes.
  if (const Term *Divisor = roundingDivisor(R.Grid[0].Trail);
      Divisor && unwrapped(Divisor) == unwrapped(Fact.Block[0].Value) &&
      !E.Start.isMain() && !Stack.Top->Caller &&
      !isKeptWithinABlock(Terms, unwrapped(Divisor), Fact.Reach.Path))
    HandedIn(Fact.Block[0]);
  // The runtime takes a size_t and keeps the low half of it.
  Fact.Shared = describeNumber(E, R.Shared, UnsignedType);
  HandedIn(Fact.Shared);
  if (!Fact.Shared.Value->is(0) || R.Cooperative)
    E.Kernels.staticShared(Fact.Of);

  Fact.Settings.SharedLimit = Settings.sharedLimit(Fact.Of, R.SharedMode);
  for (Quantity &Axis : Fact.Grid)
    Axis.Value = E.Kernels.givenThatBlockFits(Axis.Value, Fact);
  Fact.Settings.NonPortable =
      Terms.truth(Settings.allowsLargeClusters(Fact.Of));
  // Mode 1 requires a portable cluster, and mode 2 allows a larger one.
  if (R.ClusterMode)
    Fact.Settings.NonPortable =
        Terms.ite(Terms.truth(R.ClusterMode),
                  Terms.less(Terms.constant(1), R.ClusterMode),
                  Fact.Settings.NonPortable);
  Fact.Settings.OptIns = Settings.optIns(Fact.Of);
  if (R.Cooperative)
    Fact.Resident = E.Kernels.residentBlocks(
        Fact.Of,
        Terms.mul(Terms.mul(Fact.Block[0].Value, Fact.Block[1].Value),
                  Fact.Block[2].Value),
        Fact.Shared.Value);
  place(Fact, R);
  addArguments(Fact, R);
  addSuppositions(Fact);
  Fact.EarlierLaunchesSucceeded = earlierLaunchesSucceeded(Fact);
  Unread.emplace_back(&Fact, Mem.Now.Path);
  addUsualCase(Fact, Kernel);
  RecordWork.expectArguments(Fact);
}

void Recorder::launch(const LaunchRequest &R) {
  if (Flow.isQuiet() || !E.isRunning() || E.Start.IsSummarized)
    return;
  if (R.MayBeOtherNode && R.When->is(0))
    Facts.OtherNodes.push_back(
        Unit.locate(Context.getSourceManager().getSpellingLoc(R.Site)));
  forEachKernel(
      Terms, R.Kernel,
      [&](Value Kernel, const Term *When) { record(R, Kernel, When); }, R.When);
}

Location Recorder::recordOptIn(const KernelFact *K, bool OneOfSeveral,
                               Value Bytes, SourceLocation Site,
                               const Term *When) {
  LaunchFact &Fact = beginFact(Site, When);
  Fact.Form = LaunchFact::SharedOptIn;
  Fact.Of = K;
  Fact.OneOfSeveralKernels = OneOfSeveral;
  Fact.Shared = describeNumber(E, Bytes, IntType);
  for (unsigned I = 0; I < 3; ++I) {
    Fact.Grid[I].Value = Fact.Block[I].Value = Terms.constant(1);
    Fact.Cluster[I].Value = Terms.constant(0);
  }
  Fact.Settings.SharedLimit = Fact.Settings.NonPortable = Terms.constant(0);
  place(Fact, LaunchRequest());
  return Fact.At.Where;
}

const Term *Recorder::optIn(Value Kernel, Value Bytes, SourceLocation Site) {
  const Term *Granted = Terms.constant(1);
  forEachKernel(Terms, Kernel, [&](Value One, const Term *When) {
    Granted = Terms.ite(When, Settings.optIn(One, When, Bytes, Site), Granted);
    if (const KernelFact *K = E.Kernels.kernelOf(One); !Flow.isQuiet())
      Settings.optIns(K) = {
          recordOptIn(K, Kernel->is(Datum::Choice), Bytes, Site, When)};
  });
  return Granted;
}

} // namespace launchlint
