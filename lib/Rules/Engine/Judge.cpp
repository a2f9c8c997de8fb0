//===- Judge.cpp - Decides one launch on one GPU --------------------------===//

#include "Judge.h"
#include "Evidence/Clues.h"
#include "Evidence/OrdinaryInputs.h"
#include "KnownCases.h"
#include "Supposition.h"
#include "Unknowns.h"
#include "Witness.h"
#include "Wording.h"
#include "launchlint/Device/Occupancy.h"
#include "launchlint/Policy/Budgets.h"

using namespace llvm;

namespace launchlint {

std::vector<Limit> limitsOf(const Launch &L) {
  std::vector<Limit> Limits;
  for (const Rule &R : rules())
    if (auto *List = R.as<LimitCheckFn>()) {
      size_t First = Limits.size();
      List(L, Limits);
      for (Limit &Each : drop_begin(Limits, First))
        Each.Rule = R.Name;
    }
  erase_if(Limits,
           [](const Limit &Each) { return Each.Broken && Each.Broken->is(0); });
  return Limits;
}

static bool supportsError(const Limit &Each) {
  return Each.MayBeError &&
         none_of(Each.Sources, [](const Quantity *Q) { return Q->Guessed; });
}

/// Whether no values keep every limit, which is an error even if they are
/// opaque.
static bool breaksOnAnyPath(const Launch &L, ArrayRef<Limit> Limits) {
  const Term *Kept = L.constant(1);
  for (const Limit &Each : Limits)
    if (Each.Broken && supportsError(Each))
      Kept = L.Terms.both(Kept, L.Terms.negate(Each.Broken));
  return L.On.Context.Prover.isRefutedByRanges(Kept);
}

/// Whether the path compares the opaque size of \p Each with a number, which
/// may make it an error.
static bool isTested(const Launch &L, const Limit &Each) {
  const Term *Size = unwrapped(Each.Value);
  return Size->Opaque &&
         any_of(conjunctsOf(L.Fact.Reach.Path), [&](const Term *Test) {
           ArrayRef<const Term *> Sides =
               (Test->Kind == Op::Not ? (*Test)[0] : Test)->Operands;
           return Sides.size() == 2 &&
                  any_of(Sides,
                         [&](const Term *T) { return unwrapped(T) == Size; }) &&
                  any_of(Sides, [](const Term *T) { return T->isConstant(); });
         });
}

/// What is out of sight most often keeps a size from being too small.
static bool isPassedOver(const Launch &L, const Limit &Each) {
  return L.Fact.Supposed.OpaqueValues && hasTrait(Each.Rule, Rule::TooSmall);
}

namespace {

class Judge {
public:
  Judge(Problem &P, const PriorResults &Prior, bool AllDimensions)
      : P(P), Prior(Prior), AllDimensions(AllDimensions) {}

  Verdict decide();

private:
  /// Without \p NeedsProof, only ranges are asked.
  bool canBreak(const Limit &Each, bool NeedsProof);
  bool needsOddChoice(const Limit &Each);
  bool isCertain(const Term *Broken);
  bool findError(ArrayRef<const Limit *> Suspects, Verdict &V);
  void findWarning(const Limit &Each, ArrayRef<const Limit *> Suspects,
                   Verdict &V);
  bool mayImprove(const Limit &Each);
  void addAssumptions(const Limit &Each, std::vector<std::string> &RestsOn);
  /// Whether the program may get as far as breaking \p Each.
  bool mayGetThere(const Limit &Each, const Assignment &Failing);
  Verdict notReached();

  Problem &P;
  const PriorResults &Prior;
  const bool AllDimensions;
};

} // namespace

bool Judge::canBreak(const Limit &Each, bool NeedsProof) {
  const Term *Broken = P.Overflow.ideal(Each.Broken);
  // Most launches are safe on any path, and many paths lead to one launch.
  return !P.Prover.isRefutedByRanges(
             P.Terms.all({P.In.InRange, P.Fits, Broken})) &&
         !(NeedsProof &&
           P.Prover.solve(P.Terms.both(P.reached(), Broken)).isRefuted());
}

/// Whether \p Each is broken only if an input that is no size of the launch is
/// what no size is, as a `cols` of 0 in `if (rows * cols <= 64)`.
bool Judge::needsOddChoice(const Limit &Each) {
  const Term *Broken = P.Overflow.ideal(Each.Broken);
  const Term *Ordinary = P.Terms.both(P.reached(), P.In.Plausible);
  if (P.In.Plausible->is(1) || Each.ErrorsOnly)
    return false;
  const Solution Any = P.Prover.solve(P.Terms.both(P.reached(), Broken));
  return !(Any.exists() && evaluate(P.In.Plausible, Any.Values).contains(1)) &&
         P.Prover.solve(P.Terms.both(Ordinary, Broken)).isRefuted() &&
         P.Prover.solve(Ordinary).exists();
}

/// Whether \p Broken holds whenever the launch is reached, even with sizes that
/// are out of range or overflow.
bool Judge::isCertain(const Term *Broken) {
  return P.Prover
      .solve(P.Terms.all({P.In.Given, P.L.KnownPath, P.Terms.negate(Broken)}))
      .isRefuted();
}

bool Judge::mayGetThere(const Limit &Each, const Assignment &Failing) {
  const Term *Needed = P.L.bindCondition(P.L.Fact.Reach.NoTrapOrHangBefore);
  return evaluate(Needed, Failing).is(1) ||
         !P.Prover
              .solve(P.Terms.all({P.In.InRange, P.L.Path, Each.Broken, Needed}))
              .isRefuted();
}

/// The verdict on a path that has been refuted.
Verdict Judge::notReached() {
  if (P.L.KnownPath == P.L.Path || P.Prover.solve(P.L.KnownPath).isRefuted())
    return {Status::Unreachable, "", {}};
  return {Status::Undecided,
          "it is reached only if code out of sight does not do what its name "
          "suggests",
          {},
          /*IsVacuous=*/true};
}

bool Judge::findError(ArrayRef<const Limit *> Suspects, Verdict &V) {
  // Each input must break some limit, not all of them the same one.
  const Term *Any = P.anyBroken([&](const Limit &Each) {
    return supportsError(Each) && (is_contained(Suspects, &Each) ||
                                   (hasTrait(Each.Rule, Rule::Dimension) &&
                                    P.Context.isEnabled(Each.Rule)));
  });
  if (!P.L.Fact.Reach.Runs || Any->is(0) || !isCertain(Any))
    return false;
  SmallVector<const Limit *> Candidates;
  for (bool Alone : {true, false})
    copy_if(Suspects, std::back_inserter(Candidates), [&](const Limit *Each) {
      return supportsError(*Each) && isCertain(Each->Broken) == Alone;
    });
  // If no one limit is always broken, the error rests on them all. So the path
  // must be known for each, and no opaque number may decide which is named.
  if (Candidates.empty() ||
      (!isCertain(Candidates.front()->Broken) &&
       any_of(Candidates, [&](const Limit *Each) {
         return (Each->Value->Opaque &&
                 unwrapped(Each->Value)->Kind != Op::Ite) ||
                !P.whyPathIsUnknown(*Each).empty();
       })))
    return false;

  for (const Limit *Each : Candidates) {
    if (!P.whyPathIsUnknown(*Each).empty())
      continue;
    const Term *Others = P.anyBroken([&](const Limit &Other) {
      return StringRef(Other.Rule) != Each->Rule;
    });
    // A path that only a negative size takes is not shown to be reachable, nor
    // is one that only an input beyond all sizes takes.
    const Term *Reached = P.reached();
    for (const Term *S : symbolsOfKind(P.L.Path, Symbol::Input))
      if (!S->Type.Real)
        Reached =
            P.Terms.both(Reached, P.Terms.lessEqual(S, P.L.constant(MaxSize)));
    for (const Term *S : operandSymbols(Each->Value))
      if (S->Opaque && !S->Type.Real)
        Reached = P.Terms.both(Reached, P.Terms.lessEqual(P.L.constant(0), S));
    const Term *Ordinary = P.Terms.both(Reached, P.In.Plausible);
    // What an earlier call stored is most often a size too.
    for (const Term *S : P.In.OpaqueInPath)
      if (S->Unknown->IsPersistent && !S->Unknown->IsFlag && !S->Type.Real)
        Ordinary = P.Terms.both(Ordinary, P.Terms.less(P.L.constant(0), S));
    for (const Term *Where :
         {P.Terms.both(Ordinary, P.Terms.negate(P.Overflow.ideal(Others))),
          Ordinary, Reached})
      if (Solution Failing = findWitness(P, *Each, Where);
          Failing.exists() && mayGetThere(*Each, Failing.Values)) {
        V.add(makeFault(P, *Each, Severity::Error, Failing.Values));
        return true;
      }
  }
  return false;
}

void Judge::findWarning(const Limit &Each, ArrayRef<const Limit *> Suspects,
                        Verdict &V) {
  if (const Symbol *Opaque = Each.Broken->Opaque) {
    // This seldom pays, so it must not spend the budget of the other limits.
    if (const Term *Always = whateverIsOpaque(P.Terms, Each.Broken);
        Always &&
        P.Prover.probe(P.Terms.both(P.reached(), P.Overflow.ideal(Always)),
                       {})) {
      Limit Surely = Each;
      Surely.Broken = Always;
      Surely.MayBeError = false;
      Verdict Found;
      findWarning(Surely, Suspects, Found);
      if (!Found.Faults.empty())
        return V.add(std::move(Found.Faults.front()));
    }

    // In the reason, prefer a value that the size is computed from to a flag
    // that chose among sizes.
    for (const Term *S : operandSymbols(Each.Value))
      if (S->Opaque) {
        Opaque = S->Opaque;
        break;
      }
    return V.markUndecided(Each.Subject + " depends on " +
                               describeOpaque(*Opaque, P.L.Fact),
                           remedyFor(*Opaque, P.L.Fact));
  }
  if (std::string Why = P.whyPathIsUnknown(Each); !Why.empty())
    return V.markUndecided(std::move(Why),
                           remedyFor(*P.opaqueTest(Each), P.L.Fact));

  const Term *Where = P.Terms.both(P.reached(), P.In.Plausible);
  SmallVector<const Limit *> OtherRules, OtherAxes;
  for (const Limit &Other : P.Limits) {
    if ((!is_contained(Suspects, &Other) && P.Context.isEnabled(Other.Rule)) ||
        isPassedOver(P.L, Other))
      continue;
    if (StringRef(Other.Rule) != Each.Rule)
      OtherRules.push_back(&Other);
    else if (none_of(Other.Sources, [&](const Quantity *Q) {
               return is_contained(Each.Sources, Q);
             }))
      OtherAxes.push_back(&Other);
  }
  Solution Failing = findSoleWitness(P, Each, OtherRules, Where);
  const bool Masked = !Failing.exists() && !OtherRules.empty();
  if (Masked)
    Failing = findWitness(P, Each, Where);
  else if (Failing.exists() && any_of(OtherAxes, [&](const Limit *Other) {
             return Other->Broken && valueOf(Other->Broken, Failing.Values);
           }))
    if (Solution Sole = findSoleWitness(P, Each, OtherAxes, Where);
        Sole.exists())
      Failing = std::move(Sole);
  // A sum is taken for an input of its own, so a witness could make it smaller
  // than the sizes that it adds up.
  if (hasTrait(Each.Rule, Rule::TooSmall))
    for (const Term *S : symbolsOfKind(Each.Broken, Symbol::Input))
      if (S->Unknown->Why.is(Reason::AddedUpByLoop))
        return V.markUndecided(Each.Subject + " depends on " +
                               describeOpaque(*S->Unknown, P.L.Fact));
  // `p ? p->n : 0` allows for a null pointer that nobody means to launch with.
  if (Failing.exists() && hasTrait(Each.Rule, Rule::TooSmall) &&
      any_of(symbolsOf(Each.Broken), [&](const Term *S) {
        return S->Unknown->IsNullTest && Failing.Values.lookup(S);
      }))
    return V.markUndecided(Each.Subject + " is 0 if a pointer is null");
  if (!Failing.exists()) {
    TermSet Answers = symbolsOfKind(Each.Broken, Symbol::Device);
    return V.markUndecided(
        Answers.empty()
            ? Each.Subject +
                  " was neither shown to keep its limit nor to break it"
            : Each.Subject + " depends on " + Answers.front()->Unknown->Name +
                  ", which the profile does not fix",
        {Answers.empty() ? Remedy::Check : Remedy::BuildLog});
  }

  if (!mayGetThere(Each, Failing.Values))
    return V.markUndecided(Each.Subject +
                           " breaks its limit only after a division by zero or "
                           "a loop that may not end");

  // With no input involved, some turn of a loop fails in every run.
  const Term *Relevant = P.Terms.both(
      Each.Broken,
      connectedTo(P.Terms, P.Terms.both(P.In.Given, P.L.Path), Each.Broken));
  TermSet Unknowns = symbolsOf(Relevant);
  bool IsError = P.L.Fact.Reach.Runs && supportsError(Each) &&
                 !Unknowns.empty() && all_of(Unknowns, [](const Term *S) {
                   return S->Unknown->Source == Symbol::Turn;
                 });
  std::optional<Evidence> Doubt =
      IsError ? std::nullopt : makeOrdinary(P, Each, Where, Failing.Values);
  Fault F = makeFault(P, Each, IsError ? Severity::Error : Severity::Warning,
                      Failing.Values);
  F.Masked = Masked;
  addDoubt(F.Report, std::move(Doubt));
  if (const Symbol *Test = P.opaqueTest(Each)) {
    F.OpaqueTest = letsPass(*Test, P.L.Fact);
    F.RestsOnOpaque = true;
  }
  if (F.Report.isUnlikely() && !Each.Advice.empty())
    F.Report.Notes.back().Message =
        "if no such input can come, check for it or state that with --assume";
  V.add(std::move(F));
}

bool Judge::mayImprove(const Limit &Each) {
  auto Known = Prior.Warnings.find(
      Each.Rule + (hasTrait(Each.Rule, Rule::PerAxis) ? Each.Subject : ""));
  if (P.L.Fact.Supposed.OpaqueValues)
    return Known == Prior.Warnings.end() || !Known->second.IsShown;
  // With no input involved, the finding may be an error.
  if (Known == Prior.Warnings.end() ||
      symbolsOfKind(Each.Broken, Symbol::Input).empty())
    return true;
  const auto &[LargestInput, EntryPoints, Repeats, Doubtful, IsShown] =
      Known->second;
  if (LargestInput == INT64_MAX)
    return !MaxRepeatedSearches.isExceededBy(Doubtful);
  // The finding names the first few entry points that get there.
  if (P.L.Fact.From.Start &&
      (EntryPoints.size() < MaxRepeatedSearches.Limit ||
       P.Context.Options.ListsLimits) &&
      !EntryPoints.count(P.L.Fact.From.Start->Where))
    return true;
  return !MaxRepeatedSearches.isUsedUpBy(Repeats) &&
         !P.Prover.isRefutedByRanges(
             P.Terms.both(P.In.sizesWithin({1, LargestInput - 1}),
                          P.Overflow.ideal(Each.Broken)));
}

/// Names the user's assumptions without which \p Each would not be kept.
void Judge::addAssumptions(const Limit &Each,
                           std::vector<std::string> &RestsOn) {
  const Term *Broken = P.Overflow.ideal(Each.Broken);
  if (P.In.Assumed.empty() ||
      P.Prover
          .solve(P.Terms.all({P.In.InRange, P.Overflow.holds(P.In.Known),
                              P.Overflow.holds(P.L.Path), P.Fits, Broken}))
          .isRefuted())
    return;
  TermSet Bearing = conjunctsOf(
      connectedTo(P.Terms, P.Terms.both(P.In.Given, P.L.Path), Broken));
  // If none bears on the limit, they keep the launch from being reached.
  auto Bears = [&](const auto &A) {
    return Bearing.contains(conjunctsOf(A.Holds).front());
  };
  bool AnyBears = any_of(P.In.Assumed, Bears);
  for (const auto &A : P.In.Assumed)
    if (!AnyBears || Bears(A))
      RestsOn.push_back("the assumption '" + A.Text + "' holds");
}

/// Keeps, of each rule and axis, the fault that the smallest input triggers.
static void keepOnePerRule(std::vector<Fault> &Faults) {
  auto Rank = [](const Fault &F) {
    return std::tuple(F.Report.Level != Severity::Error, F.Masked,
                      -int(F.Report.likelihood()), largestInput(F.Report), &F);
  };
  SmallVector<Fault *> Order(make_pointer_range(Faults));
  sort(Order,
       [&](const Fault *A, const Fault *B) { return Rank(*A) < Rank(*B); });

  std::vector<Fault> Kept;
  for (Fault *F : Order) {
    auto IsSame = [&](const Fault &K) {
      return K.Report.Rule == F->Report.Rule && K.Report.Axis == F->Report.Axis;
    };
    if (none_of(Kept, IsSame) && (Kept.empty() || !F->Masked))
      Kept.push_back(std::move(*F));
  }
  Faults = std::move(Kept);
}

/// What must hold of the registers for the largest block to fit, if only the
/// compiler can tell. Otherwise "".
static std::string registersNeeded(Problem &P) {
  const Launch &L = P.L;
  const Kernel *K = L.kernel();
  const Int AlwaysFit = maxThreadsForRegisters(L.GPU, MostRegisters);
  // The compiler keeps within what launch bounds need.
  if (!L.isLaunch() || L.Threads->Bounds.Hi <= AlwaysFit ||
      (K && (K->MaxThreads || K->RequiredBlock || K->LeastMaxThreads)) ||
      L.On.resources(L.Fact.Of))
    return "";
  const Term *Size = P.Overflow.ideal(L.Threads);
  const Term *Runs =
      P.Terms.both(P.reached(), P.Terms.within(Size, {1, L.GPU.MaxThreads}));
  const Int Threads =
      std::min<Int>(L.GPU.MaxThreads, P.Prover.rangeOf(Size, Runs).Hi);
  Int Registers = MostRegisters;
  while (maxThreadsForRegisters(L.GPU, Registers) < Threads)
    --Registers;
  return Registers == MostRegisters
             ? ""
             : "the kernel takes at most " + withCommas(Registers) +
                   " registers a thread";
}

Verdict Judge::decide() {
  Verdict V;
  P.Prover.renewBudget();
  if (P.Prover.isRefutedByRanges(P.L.Path))
    return notReached();
  if (!P.In.Assumed.empty() &&
      P.Prover.solve(P.Terms.both(P.In.InRange, P.Overflow.ideal(P.In.Given)))
          .isRefuted()) {
    V.markUndecided("the assumptions about it leave no input");
    return V;
  }

  SmallVector<const Limit *> Suspects;
  std::vector<std::string> Assumed;
  bool SavedByPath = false, WillBeUndecided = false;
  for (const Limit &Each : P.Limits) {
    if (!P.Context.isEnabled(Each.Rule) &&
        !(AllDimensions && hasTrait(Each.Rule, Rule::Dimension)))
      continue;
    if (!Each.Broken) {
      V.markUndecided(Each.Unknown, {Remedy::Header});
      V.leaveOpen(Each);
      continue;
    }
    // If such a limit can break the launch is undecided, and one reason is
    // enough.
    bool IsOpaque = Each.Broken->Opaque || !P.whyPathIsUnknown(Each).empty();
    if (IsOpaque && Prior.IsUndecided && !isTested(P.L, Each)) {
      if (!Each.ErrorsOnly)
        V.leaveOpen(Each);
      V.IsOpaque |= !Each.ErrorsOnly;
      continue;
    }
    const bool CanBreak =
        canBreak(Each, /*NeedsProof=*/!(IsOpaque && WillBeUndecided));
    if (CanBreak && !IsOpaque && needsOddChoice(Each)) {
      Assumed.emplace_back("the other numbers that it tests are sizes too");
    } else if (CanBreak) {
      Suspects.push_back(&Each);
      if (!Each.ErrorsOnly)
        V.leaveOpen(Each);
      WillBeUndecided |= IsOpaque && !Each.ErrorsOnly;
      V.IsOpaque |= WillBeUndecided;
    } else {
      SavedByPath |= !Each.ErrorsOnly;
      if (!Each.ErrorsOnly)
        addAssumptions(Each, Assumed);
      if (!Each.ErrorsOnly && V.RestsOn.empty() &&
          !P.L.Fact.Supposed.Checks.empty() &&
          !P.Prover.isRefutedByRanges(P.Terms.all(
              {P.In.InRange, P.Fits, P.Overflow.holds(P.L.KnownPath),
               P.Overflow.ideal(Each.Broken)})))
        for (const std::string &Check : P.L.Fact.Supposed.Checks)
          V.RestsOn.push_back("'" + Check +
                              "' returns only if its condition holds");
    }
  }

  // If no input in range reaches the launch, the limits were kept vacuously.
  if (!Prior.IsUndecided && Suspects.empty() && SavedByPath &&
      P.Prover.solve(P.reached()).isRefuted()) {
    if (P.Prover.solve(P.L.Path).isRefuted())
      return notReached();
    if (V.State == Status::Ok &&
        P.Prover.solve(P.Terms.all({P.In.InRange, P.In.Given, P.L.Path}))
            .exists()) {
      V.markUndecided("its size arithmetic overflows for every input");
      V.IsVacuous = true;
    }
  }

  if (!Suspects.empty() && !findError(Suspects, V)) {
    bool IsWarnedOf = false;
    for (const Limit *Each : Suspects) {
      if (Each->ErrorsOnly || isPassedOver(P.L, *Each))
        continue;
      if (mayImprove(*Each))
        findWarning(*Each, Suspects, V);
      else
        IsWarnedOf = true;
    }
    erase_if(V.Faults, [&](const Fault &F) { return F.Masked && IsWarnedOf; });
    keepOnePerRule(V.Faults);
  }
  if (P.L.Fact.Supposed.EarlierOptIn)
    V.RestsOn.emplace_back(
        "an opt-in that a flag skips was made by an earlier call");
  if (const std::string &Name = P.L.Fact.Supposed.Launcher; !Name.empty()) {
    V.RestsOn.push_back("'" + Name +
                        "' launches with the sizes that it is given");
    for (Fault &F : V.Faults)
      F.Report.Notes.push_back(
          {P.L.Fact.At.Launch, "this supposes that " + V.RestsOn.back()});
  }
  append_range(V.RestsOn, Assumed);
  if (std::string Need =
          V.State == Status::Ok && !Prior.IsUndecided ? registersNeeded(P) : "";
      !Need.empty())
    V.RestsOn.push_back(std::move(Need));
  if (V.State != Status::Fails && P.L.isLaunch())
    for (const Rule &R : rules())
      if (auto *Check = R.as<PathCheckFn>();
          Check && P.Context.isEnabled(R.Name))
        Check(P, Prior, V);
  return V;
}

Verdict judge(const LaunchFact &Fact, Target &On, PriorResults Prior,
              bool AllDimensions) {
  Launch L(Fact, On);
  std::vector<Limit> Limits = limitsOf(L);
  Prior.IsUndecided = Prior.IsUndecided && !breaksOnAnyPath(L, Limits);
  // Binding the path is the costly part, and no path gets a warning about an
  // opaque size. A launch gets the worst status of its paths, so the lowest,
  // Unreachable, leaves this path out.
  if (Prior.IsUndecided && !On.Context.isAnyEnabled(Rule::NeedsEveryPath) &&
      all_of(Limits, [&](const Limit &Each) {
        return !Each.Broken || (Each.Broken->Opaque && !isTested(L, Each));
      })) {
    Verdict Skipped = {Status::Unreachable, "", {}};
    for (const Limit &Each : Limits) {
      Skipped.leaveOpen(Each);
      Skipped.IsOpaque |= Each.Broken && !Each.ErrorsOnly;
    }
    return Skipped;
  }
  L.bindPath();
  Problem P(L, Limits);
  return Judge(P, Prior, AllDimensions).decide();
}

} // namespace launchlint
