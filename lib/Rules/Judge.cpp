//===- Judge.cpp - Decides one launch on one GPU --------------------------===//

#include "Judge.h"

using namespace llvm;

namespace launchlint {

/// How many more paths are searched for a smaller witness, with no success.
static constexpr unsigned MaxRepeats = 4;

void Verdict::doubt(std::string Why) {
  if (State >= Status::Undecided)
    return;
  State = Status::Undecided;
  Reason = std::move(Why);
}

void Verdict::add(Fault F) {
  bool IsError = F.Report.Level == Severity::Error;
  State = std::max(State, IsError ? Status::Fails : Status::CanFail);
  Reason.clear();
  IsVacuous = false;
  Faults.push_back(std::move(F));
}

bool isDimensionRule(StringRef Rule) {
  return Rule == "zero-dimension" || Rule == "block-size" ||
         Rule == "grid-size";
}

static std::vector<Limit> limitsOf(const Launch &L) {
  std::vector<Limit> Limits;
  auto Add = [&](const char *Rule,
                 void (*List)(const Launch &, std::vector<Limit> &)) {
    size_t First = Limits.size();
    List(L, Limits);
    for (Limit &Each : drop_begin(Limits, First))
      Each.Rule = Rule;
  };
#define LIMIT_RULE(NAME, FUNCTION, ON, SUMMARY) Add(NAME, FUNCTION);
#include "Rules.def"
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

Verdict Judge::decide(const LaunchFact &Fact, Target &On, Precedent Before,
                      bool AllDimensions) {
  Launch L(Fact, On);
  std::vector<Limit> Limits = limitsOf(L);
  Before.IsDoubted = Before.IsDoubted && !breaksOnAnyPath(L, Limits);
  // The path costs the most, and an opaque size gives no warning on any.
  if (Before.IsDoubted && !On.Context.isEnabled("size-overflow") &&
      !On.Context.isEnabled("unchecked-launch") &&
      all_of(Limits, [](const Limit &Each) {
        return !Each.Broken || Each.Broken->Opaque;
      }))
    return {Status::Unreachable, "", {}};
  L.bindPath();
  return Judge(L, Limits, AllDimensions).decide(Before);
}

Judge::Judge(const Launch &L, ArrayRef<Limit> Limits, bool AllDimensions)
    : Context(L.On.Context), Terms(Context.Terms), Prover(Context.Prover),
      Overflow(Context.Overflow), L(L), Limits(Limits), In(L, Limits),
      AllDimensions(AllDimensions), Fits(Overflow.fits(L.Shared)) {
  for (const Term *Axis : concat<const Term *const>(L.Grid, L.Block, L.Cluster))
    Fits = Terms.both(Fits, Overflow.fits(Axis));
}

const Term *Judge::reached() {
  return Terms.all(
      {In.InRange, Overflow.holds(In.Given), Overflow.holds(L.Path), Fits});
}

const Term *Judge::anyBroken(function_ref<bool(const Limit &)> Counts) {
  const Term *Any = L.constant(0);
  for (const Limit &Each : Limits)
    if (Each.Broken && Counts(Each))
      Any = Terms.either(Any, Each.Broken);
  return Any;
}

bool Judge::canBreak(const Limit &Each, bool NeedsProof) {
  const Term *Broken = Overflow.ideal(Each.Broken);
  // Most launches are safe on any path, and many paths lead to one launch.
  return !Prover.isRefutedByRanges(Terms.all({In.InRange, Fits, Broken})) &&
         !(NeedsProof &&
           Prover.solve(Terms.both(reached(), Broken)).isRefuted());
}

/// Nothing is supposed here, neither the range of sizes nor that none
/// overflows.
bool Judge::isCertain(const Term *Broken) {
  return Prover.solve(Terms.all({In.Given, L.Path, Terms.negate(Broken)}))
      .isRefuted();
}

static std::string about(const Symbol &S) {
  bool IsProse = StringRef(S.Name).starts_with("a ") ||
                 StringRef(S.Name).starts_with("an ") ||
                 StringRef(S.Name).starts_with("the ") ||
                 StringRef(S.Name).starts_with("code ");
  return (IsProse ? S.Name : "'" + S.Name + "'") + ", which " + S.Why.str();
}

std::string Judge::distrust(const Limit &Each) const {
  for (const Term *T : In.OpaqueInPath) {
    const Symbol &S = *T->Unknown;
    if (S.Source == Symbol::Lost)
      return Each.Subject +
             " may break a limit, but reaching the launch depends on " +
             about(S);
    if (any_of(Each.Sources, [&](const Quantity *Q) {
          return is_contained(Q->TestedBy, S.Family);
        }))
      return Each.Subject + " may be kept within its limit by a test of " +
             about(S);
  }
  return "";
}

bool Judge::findError(ArrayRef<const Limit *> Suspects, Verdict &V) {
  // Each input must break some limit, not all of them the same one.
  const Term *Any = anyBroken([&](const Limit &Each) {
    return supportsError(Each) &&
           (is_contained(Suspects, &Each) || isDimensionRule(Each.Rule));
  });
  if (!L.Fact.Runs || Any->is(0) || !isCertain(Any))
    return false;
  SmallVector<const Limit *> Candidates;
  for (bool Alone : {true, false})
    copy_if(Suspects, std::back_inserter(Candidates), [&](const Limit *Each) {
      return supportsError(*Each) && isCertain(Each->Broken) == Alone;
    });
  // A limit that only some inputs break is no more trusted than the others.
  if (Candidates.empty() || (!isCertain(Candidates.front()->Broken) &&
                             any_of(Candidates, [&](const Limit *Each) {
                               return !distrust(*Each).empty();
                             })))
    return false;

  for (const Limit *Each : Candidates) {
    if (!distrust(*Each).empty())
      continue;
    const Term *Others = anyBroken([&](const Limit &Other) {
      return StringRef(Other.Rule) != Each->Rule;
    });
    const Term *Ordinary = Terms.both(reached(), In.Plausible);
    for (const Term *Where :
         {Terms.both(Ordinary, Terms.negate(Overflow.ideal(Others))), Ordinary,
          reached()})
      if (Solution Failing = findWitness(*Each, Where); Failing.exists()) {
        V.add(report(*Each, Severity::Error, Failing.Values));
        return true;
      }
  }
  return false;
}

void Judge::findWarning(const Limit &Each, ArrayRef<const Limit *> Suspects,
                        Verdict &V) {
  if (const Symbol *Opaque = Each.Broken->Opaque) {
    // What the size is computed from says more than what chose among sizes.
    for (const Term *S : operandSymbols(Each.Value))
      if (S->Opaque) {
        Opaque = S->Opaque;
        break;
      }
    return V.doubt(Each.Subject + " depends on " + about(*Opaque));
  }
  if (std::string Why = distrust(Each); !Why.empty())
    return V.doubt(std::move(Why));

  const Term *Where = Terms.both(reached(), In.Plausible);
  const Term *Others = anyBroken([&](const Limit &Other) {
    return StringRef(Other.Rule) != Each.Rule && is_contained(Suspects, &Other);
  });
  Solution Failing = findWitness(
      Each, Terms.both(Where, Terms.negate(Overflow.ideal(Others))));
  bool Masked = !Failing.exists() && !Others->is(0);
  if (Masked)
    Failing = findWitness(Each, Where);
  // `p ? p->n : 0` allows for a null pointer that nobody means to launch with.
  if (Failing.exists() && StringRef(Each.Rule) == "zero-dimension" &&
      any_of(symbolsOf(Each.Broken), [&](const Term *S) {
        return S->Unknown->IsNullTest && Failing.Values.lookup(S);
      }))
    return V.doubt(Each.Subject + " is 0 if a pointer is null");
  if (!Failing.exists()) {
    TermSet Answers = symbolsOfKind(Each.Broken, Symbol::Device);
    return V.doubt(
        Answers.empty()
            ? Each.Subject +
                  " was neither shown to keep its limit nor to break it"
            : Each.Subject + " depends on " + Answers.front()->Unknown->Name +
                  ", which the profile does not fix");
  }

  // With no input involved, some turn of a loop fails in every run.
  const Term *Relevant =
      Terms.both(Each.Broken,
                 connectedTo(Terms, Terms.both(In.Given, L.Path), Each.Broken));
  TermSet Unknowns = symbolsOf(Relevant);
  bool IsError = L.Fact.Runs && supportsError(Each) && !Unknowns.empty() &&
                 all_of(Unknowns, [](const Term *S) {
                   return S->Unknown->Source == Symbol::Turn;
                 });
  Fault F = report(Each, IsError ? Severity::Error : Severity::Warning,
                   Failing.Values);
  F.Masked = Masked;
  V.add(std::move(F));
}

bool Judge::mayImprove(const Limit &Each, const Precedent &Before) {
  auto Known = Before.Warnings.find(Each.Rule);
  // With no input involved, the finding may be an error.
  if (Known == Before.Warnings.end() ||
      symbolsOfKind(Each.Broken, Symbol::Input).empty())
    return true;
  auto [LargestInput, Repeats] = Known->second;
  return Repeats < MaxRepeats && !Prover.isRefutedByRanges(Terms.both(
                                     In.sizesWithin({1, LargestInput - 1}),
                                     Overflow.ideal(Each.Broken)));
}

/// Keeps, of each rule, the fault that the smallest input triggers, and
/// mentions the others in its notes.
static void keepOnePerRule(std::vector<Fault> &Faults) {
  auto Rank = [](const Fault &F) {
    return std::tuple(F.Report.Level != Severity::Error, F.Masked,
                      largestInput(F.Report), &F);
  };
  SmallVector<Fault *> Order(make_pointer_range(Faults));
  sort(Order,
       [&](const Fault *A, const Fault *B) { return Rank(*A) < Rank(*B); });

  std::vector<Fault> Kept;
  for (Fault *F : Order) {
    auto Same = find_if(
        Kept, [&](const Fault &K) { return K.Report.Rule == F->Report.Rule; });
    if (Same == Kept.end() && (Kept.empty() || !F->Masked))
      Kept.push_back(std::move(*F));
    else if (Same != Kept.end() && F->Report.Rule == "grid-size")
      Same->Report.Notes.push_back(
          {F->Report.Where, "also, " + F->Report.Message});
  }
  Faults = std::move(Kept);
}

Verdict Judge::decide(const Precedent &Before) {
  Verdict V;
  Prover.renewBudget();
  if (Prover.isRefutedByRanges(L.Path))
    return {Status::Unreachable, "", {}};

  SmallVector<const Limit *> Suspects;
  bool SavedByPath = false, WillDoubt = false;
  for (const Limit &Each : Limits) {
    if (!Context.isEnabled(Each.Rule) &&
        !(AllDimensions && isDimensionRule(Each.Rule)))
      continue;
    if (!Each.Broken) {
      V.doubt(Each.Unknown);
      continue;
    }
    // Such a limit ends in doubt if it can break, and one doubt is enough.
    bool IsOpaque = Each.Broken->Opaque || !distrust(Each).empty();
    if (IsOpaque && Before.IsDoubted)
      continue;
    if (canBreak(Each, /*NeedsProof=*/!(IsOpaque && WillDoubt))) {
      Suspects.push_back(&Each);
      WillDoubt |= IsOpaque && !Each.ErrorsOnly;
    } else {
      SavedByPath |= !Each.ErrorsOnly;
    }
  }

  // Where no input is left to check, passing every check shows nothing.
  if (!Before.IsDoubted && Suspects.empty() && SavedByPath &&
      Prover.solve(reached()).isRefuted()) {
    if (Prover.solve(L.Path).isRefuted())
      return {Status::Unreachable, "", {}};
    if (V.State == Status::Ok &&
        Prover.solve(Terms.all({In.InRange, In.Given, L.Path})).exists()) {
      V.doubt("its size arithmetic overflows for every input");
      V.IsVacuous = true;
    }
  }

  if (!Suspects.empty() && !findError(Suspects, V)) {
    bool IsWarnedOf = false;
    for (const Limit *Each : Suspects) {
      if (Each->ErrorsOnly)
        continue;
      if (mayImprove(*Each, Before))
        findWarning(*Each, Suspects, V);
      else
        IsWarnedOf = true;
    }
    erase_if(V.Faults, [&](const Fault &F) { return F.Masked && IsWarnedOf; });
    keepOnePerRule(V.Faults);
  }
  if (V.State != Status::Fails && L.isLaunch()) {
    if (Context.isEnabled("empty-input"))
      checkEmptyInput(Before, V);
    if (Context.isEnabled("size-overflow"))
      checkSizeOverflow(V);
  }
  return V;
}

} // namespace launchlint
