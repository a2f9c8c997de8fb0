//===- Mender.cpp - Checks fixes, and makes them --------------------------===//

#include "FixTrial.h"
#include "launchlint/Driver/Triage.h"
#include "launchlint/Fix/Formatter.h"
#include "launchlint/Index/Index.h"
#include "launchlint/Policy/Budgets.h"

using namespace llvm;

namespace launchlint {

namespace {

/// A proposal, and the finding that it is for.
struct Attempt {
  Finding *Of;
  Proposal Tried;
  std::optional<FixSafety> Verdict = std::nullopt;
  bool IsDone = false;
};

/// Tries many proposals in one check of the edited text.
class Trials {
public:
  Trials(Project &P, const RunOptions &Options, const Mender::Texts &Unsaved,
         Sources &Files, const Analysed &Whole)
      : P(P), Options(Options), Unsaved(Unsaved), Files(Files), Whole(Whole) {}

  Error run(MutableArrayRef<Attempt> Attempts, bool BestOnly);

private:
  Error tryTogether(ArrayRef<Attempt *> Batch);

  Project &P;
  const RunOptions &Options;
  const Mender::Texts &Unsaved;
  Sources &Files;
  const Analysed &Whole; ///< The files of all the attempts, as they are.
};

} // namespace

static bool haveSameEdits(const Fix &A, const Fix &B) {
  return std::equal(A.Edits.begin(), A.Edits.end(), B.Edits.begin(),
                    B.Edits.end(),
                    [](const Replacement &X, const Replacement &Y) {
                      return X.Range.Begin == Y.Range.Begin &&
                             X.Range.Length == Y.Range.Length &&
                             X.Text == Y.Text;
                    });
}

Error Trials::tryTogether(ArrayRef<Attempt *> Batch) {
  Patch Edits(Files);
  std::set<std::string> Paths, Judges, LeftOut;
  std::vector<std::string> Unseen;
  for (const Attempt *A : Batch) {
    Whole.addJudges(*A->Of, A->Tried, Judges);
    append_range(Unseen, A->Tried.LibraryNames);
    Edits.add(A->Tried.Change.Edits);
    Paths.insert(A->Of->Where.File);
    for (const Location &Site : A->Tried.Launches)
      Paths.insert(Site.File);
  }
  for (const std::string &Unit : make_first_range(Whole.Units))
    if (!Judges.count(Unit))
      LeftOut.insert(Unit);
  Edits.nextStep();
  Mender::Texts Edited = Edits.texts();
  Edited.insert(Unsaved.begin(), Unsaved.end());
  Expected<Analysed> Before = analyse(P, Options, Paths, Unsaved, LeftOut);
  if (!Before)
    return Before.takeError();
  Expected<Analysed> After = analyse(P, Options, Paths, Edited, LeftOut);
  if (!After)
    return After.takeError();

  const FixTrial Trial(*Before, *After, Unseen);
  std::vector<Attempt *> Suspects;
  for (Attempt *A : Batch) {
    A->IsDone = true;
    if (Trial.mayHaveBrokenCode(A->Tried))
      Suspects.push_back(A);
    else
      A->Verdict = Trial.judge(*A->Of, A->Tried);
  }
  if (Suspects.empty() || Batch.size() == 1)
    return Error::success();
  // An edit of a header costs each unit that uses it, so those are tried apart.
  auto EditsOnlySources = [&](const Attempt *A) {
    return all_of(A->Tried.Change.Edits, [&](const Replacement &Edit) {
      return Whole.Units.count(Edit.Range.Begin.File);
    });
  };
  size_t First = partition(Suspects, EditsOnlySources) - Suspects.begin();
  if (First == 0 || First == Suspects.size())
    First = (Suspects.size() + 1) / 2;
  if (Error E = tryTogether(ArrayRef(Suspects).take_front(First)))
    return E;
  return Suspects.size() > 1 ? tryTogether(ArrayRef(Suspects).drop_front(First))
                             : Error::success();
}

Error Trials::run(MutableArrayRef<Attempt> Attempts, bool BestOnly) {
  for (unsigned Round = 0; !MaxFixRounds.isUsedUpBy(Round); ++Round) {
    // One fix must not take the credit for another, so a function has one kind
    // at a time.
    std::map<std::pair<std::string, std::string>, const Fix *> Busy;
    std::set<const Finding *> Served;
    Patch Edits(Files);
    std::vector<Attempt *> Batch;
    for (Attempt &A : Attempts) {
      if (A.IsDone) {
        if (BestOnly && A.Verdict >= P.leastSafetyAt(A.Of->Where.File))
          Served.insert(A.Of);
        continue;
      }
      if (!Served.insert(A.Of).second)
        continue;
      const Fix &Change = A.Tried.Change;
      auto [It, IsFree] =
          Busy.try_emplace({A.Of->Where.File, A.Of->Function}, &Change);
      const Fix &First = *It->second;
      const bool IsAlike = First.Title == Change.Title &&
                           First.Safety == FixSafety::Safe &&
                           Change.Safety == FixSafety::Safe;
      if ((IsFree || IsAlike || haveSameEdits(First, Change)) &&
          Edits.add(Change.Edits))
        Batch.push_back(&A);
    }
    if (Batch.empty())
      break;
    if (Error E = tryTogether(Batch))
      return E;
  }
  return Error::success();
}

Error Mender::offer(ArrayRef<Finding *> Findings, const Texts &Unsaved,
                    Search Which) {
  std::set<std::string> Paths;
  std::map<Location, std::set<Location>> LaunchesByCause;
  for (const Finding *F : Findings)
    if (F->Offending) {
      Paths.insert(F->Where.File);
      LaunchesByCause[F->Offending->Variable].insert(F->Where);
    }
  if (Paths.empty())
    return Error::success();
  Expected<Analysed> Now = analyse(P, Options, Paths, Unsaved);
  if (!Now)
    return Now.takeError();

  std::optional<DiskCache> Cache;
  Index Lexed(P, P.disk(), Unsaved,
              Options.CacheDirectory.empty()
                  ? nullptr
                  : &Cache.emplace(Options.CacheDirectory));
  Sources Files(Unsaved);
  Proposer Ideas(Lexed, Files, Now->Result.Launches);
  std::vector<Attempt> Attempts;
  for (Finding *F : Findings)
    if (F->Offending)
      for (Proposal &Each : Ideas.propose(
               *F, LaunchesByCause[F->Offending->Variable].size() > 1))
        if (Which != BestAllowed ||
            Each.Change.Safety >= P.leastSafetyAt(F->Where.File))
          Attempts.push_back({F, std::move(Each)});
  if (Error E = Trials(P, Options, Unsaved, Files, *Now)
                    .run(Attempts, /*BestOnly=*/Which != All))
    return E;

  // An exchange that may break a run comes after the safe ways to lift a limit.
  auto RankOf = [](const Attempt &A) {
    return A.Tried.Launches.empty() ? 2 : A.Verdict != FixSafety::Safe;
  };
  for (int Rank : {0, 1, 2})
    for (const Attempt &A : Attempts)
      if (A.Verdict && RankOf(A) == Rank) {
        erase_if(A.Of->Fixes, [&](const Fix &Manual) {
          return Manual.Safety == FixSafety::Manual &&
                 Manual.Title == A.Tried.Change.Title;
        });
        A.Of->Fixes.push_back(A.Tried.Change);
        A.Of->Fixes.back().Safety = *A.Verdict;
        P.chooseFix(*A.Of);
      }
  return Error::success();
}

void Mender::format(ArrayRef<Finding *> Findings, const Texts &Unsaved) {
  Sources Files(Unsaved);
  for (Finding *F : Findings)
    if (F->Offending)
      for (Fix &Each : F->Fixes)
        Each.Edits = formatEdits(Each.Edits, Files);
}

static const Fix *chosenFix(const Finding &F) {
  const auto It = find_if(F.Fixes, std::mem_fn(&Fix::IsApplied));
  return It == F.Fixes.end() ? nullptr : &*It;
}

static auto faultOf(const Finding &F) {
  return std::tuple(F.Where.File, F.Function, F.Rule, F.Axis);
}

Expected<std::vector<Finding>>
Mender::findingsIn(const std::set<std::string> &Paths, const Texts &Edited) {
  Expected<Analysed> Now = analyse(P, Options, Paths, Edited);
  if (!Now)
    return Now.takeError();
  Sources Files(Edited);
  Triage(P, Now->Result, Files).applyNoLint();
  std::vector<Finding> Findings = std::move(Now->Result.Findings);
  dropSecondary(Findings);
  erase_if(Findings, [&](const Finding &F) { return !isWorthMending(F); });
  return Findings;
}

Error Mender::mend(std::vector<Finding> Findings, bool MustWrite, Patch &Into,
                   Listener Made, Listener LeftOut) {
  Error Errors = Error::success();
  // What a baseline hides, for one.
  std::set<decltype(faultOf(Finding()))> Silenced;
  for (unsigned Pass = 1;; ++Pass) {
    const Texts Old = Into.texts();
    // One fix may remove another finding of its function, so those wait too.
    std::map<std::pair<std::string, std::string>, const Fix *> Busy;
    std::set<decltype(faultOf(Finding()))> Wanted;
    std::set<std::string> Paths;
    Sources Files(Old);
    Patch Fitting(Files);
    std::vector<Replacement> Unformatted;
    for (const Finding &F : Findings) {
      Wanted.insert(faultOf(F));
      const Fix *Chosen = chosenFix(F);
      if (!Chosen)
        continue;
      Error Refused = Error::success();
      for (const Replacement &Edit : Chosen->Edits)
        if (MustWrite && !Refused)
          Refused = checkWritable(Edit.Range.Begin.File);
      if (Refused) {
        Errors = joinErrors(
            std::move(Errors),
            createStringError(toString(std::move(Refused)) +
                              ", so the fix of " + F.Where.File + ":" +
                              Twine(F.Where.Line) + " is left out"));
        Wanted.erase(faultOf(F));
        continue;
      }
      Paths.insert(F.Where.File);
      auto [It, IsFree] = Busy.try_emplace({F.Where.File, F.Function}, Chosen);
      if ((IsFree || !F.Offending || haveSameEdits(*It->second, *Chosen)) &&
          Fitting.add(Chosen->Edits)) {
        // A rule's own fix only exchanges or replaces arguments.
        if (F.Offending)
          append_range(Unformatted, Chosen->Edits);
        else
          Into.add(Chosen->Edits);
        Made(F, *Chosen);
      } else if (MaxFixPasses.isUsedUpBy(Pass)) {
        LeftOut(F, *Chosen);
      }
    }
    if (!Into.add(formatEdits(Unformatted, Files)))
      Into.add(Unformatted);
    Into.nextStep();
    const Texts Edited = Into.texts();
    for (const Finding &F : Findings)
      if (auto It = Edited.find(F.Where.File);
          It != Edited.end() &&
          (!Old.count(It->first) || Old.at(It->first) != It->second))
        Paths.insert(F.Where.File);
    if (Paths.empty() || MaxFixPasses.isUsedUpBy(Pass))
      return Errors;

    // A fix may uncover a fault that the one it mended stood in front of.
    std::vector<Finding> Before;
    if (Error E = joinErrors(findingsIn(Paths, Old).moveInto(Before),
                             findingsIn(Paths, Edited).moveInto(Findings)))
      return joinErrors(std::move(Errors), std::move(E));
    for (const Finding &F : Before)
      if (!Wanted.count(faultOf(F)))
        Silenced.insert(faultOf(F));
    erase_if(Findings,
             [&](const Finding &F) { return Silenced.count(faultOf(F)); });
    for (Finding &F : Findings)
      P.chooseFix(F);
    if (Error E =
            offer(to_vector(make_pointer_range(Findings)), Edited, BestAllowed))
      return joinErrors(std::move(Errors), std::move(E));
  }
}

} // namespace launchlint
