//===- DocumentChecker.cpp - Checks of the open documents -----------------===//

#include "DocumentChecker.h"
#include "launchlint/Driver/Discovery.h"
#include "launchlint/Driver/Triage.h"
#include "launchlint/Driver/WholeProgram.h"
#include "launchlint/Frontend/Scan.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"
#include <poll.h>

using namespace launchlint;
using namespace llvm;

/// The files to parse for \p File, whose text is \p Text.
static Expected<std::vector<std::string>> chooseUnits(Project &Files,
                                                      Index &Lexed,
                                                      const std::string &File,
                                                      StringRef Text) {
  Expected<bool> Excluded = Files.isExcluded(File, /*IsDirectory=*/false);
  if (!Excluded)
    return Excluded.takeError();
  if (*Excluded)
    return std::vector<std::string>();

  Discovery Planner(Files, Lexed);
  if (Error E = Planner.plan({File}))
    return E;
  std::vector<std::string> Units = Planner.nextRound();
  Units.resize(MaxEditedIncluders.clamp(Units.size()));

  // The planner passes over a file that was never saved.
  if (Units.empty() && (StringRef(File).ends_with(".cu") ||
                        !scanText(File, Text).Launches.empty()))
    Units.push_back(File);
  return Units;
}

DocumentChecker::EditedFile &
DocumentChecker::noteEdit(const std::string &File) {
  auto It =
      find_if(Recent, [&](const EditedFile &E) { return E.Path == File; });
  if (It == Recent.end())
    Recent.emplace_front(File, Options.Timeout);
  else
    Recent.splice(Recent.begin(), Recent, It);
  if (MaxCheckpoints.isExceededBy(Recent.size()))
    Recent.pop_back();
  return Recent.front();
}

Expected<JobResult> DocumentChecker::run(const Job &J, bool IsEdited,
                                         OtherFiles &Program) {
  EditedFile Once(J.Parse.File, Options.Timeout);
  EditedFile &Unit = IsEdited ? noteEdit(J.Parse.File) : Once;
  Runner &R = Unit.Jobs;
  if (Error E = R.start(J, /*MoreToCome=*/IsEdited))
    return E;
  // An edit seldom changes the questions, so their answers are made while the
  // worker parses.
  if (J.Purpose == Job::CheckInProgram)
    Program.ask(Unit.LastAsked);

  constexpr int MillisecondsBetweenLooks = 10;
  pollfd Events[] = {{R.descriptor(), POLLIN, 0}, {R.questions(), POLLIN, 0}};
  while (!Abandon) {
    if (poll(Events, std::size(Events), MillisecondsBetweenLooks) <= 0)
      continue;
    if (Events[0].revents) {
      Expected<JobResult> Result = R.take();
      Unit.LastAsked = Result ? questionsOf(*Result) : std::vector<Question>();
      return Result;
    }
    R.answer(Program);
  }
  R.cancel();
  return createStringError("the check was abandoned");
}

/// Makes of \p All what the user is shown.
static Expected<JobResult> triage(JobResult All, Project &Files,
                                  WholeProgram &Program, const Texts &Unsaved) {
  finalize(All.Unit);
  Files.dropExcluded(All.Unit);
  Program.describe(All.Unit);
  Report R;
  R.Findings = std::move(All.Unit.Findings);
  Sources Text(Unsaved);
  if (Error E = Triage(Files, R, Text).run())
    return E;
  All.Unit.Findings = std::move(R.Findings);
  return All;
}

namespace {

/// Runs an action once, when the parse of a file begins.
struct ParseWatcher : RunObserver {
  void started(StringRef, size_t, size_t) override {
    if (Action)
      std::exchange(Action, nullptr)();
  }

  std::function<void()> Action;
};

} // namespace

Expected<JobResult>
DocumentChecker::check(const std::string &File, const Texts &Unsaved,
                       bool IsFirst, function_ref<void(JobResult)> Early) {
  Project Files(Options.Overrides);
  ParseWatcher BeforeOthers;
  WholeProgram Program(Files, {{/*Workers=*/1, Options.Timeout,
                                Options.CacheDirectory, Options.Shortcuts},
                               Unsaved,
                               {},
                               &Abandon,
                               &BeforeOthers});
  auto Units = chooseUnits(Files, Program.index(), File, Unsaved.at(File));
  if (!Units)
    return Units.takeError();
  // The complete check reports any error.
  auto Show = [&](Expected<JobResult> SoFar) {
    if (SoFar)
      SoFar = triage(std::move(*SoFar), Files, Program, Unsaved);
    if (std::optional<JobResult> Shown = expectedToOptional(std::move(SoFar)))
      Early(std::move(*Shown));
  };

  JobResult All;
  for (const std::string &Unit : *Units) {
    Expected<Job> J = Program.jobFor(Unit);
    if (!J)
      return J.takeError();
    if (IsFirst && Unit == Units->front())
      BeforeOthers.Action = [&, Alone = *J]() mutable {
        Alone.Purpose = Job::CheckAlone;
        Show(run(Alone, /*IsEdited=*/false, Program));
      };
    Expected<JobResult> One = run(*J, /*IsEdited=*/Unit == File, Program);
    if (!One)
      return One.takeError();
    append(All.Unit, std::move(One->Unit));
    append_range(All.Parse.Read, One->Parse.Read);
  }
  if (!Units->empty())
    BeforeOthers.Action = [&] { Show(All); };
  append_range(All.Unit.Findings, Program.findingsAtCallsIn(File));
  append_range(All.Parse.Read, Program.filesRead());
  return triage(std::move(All), Files, Program, Unsaved);
}
