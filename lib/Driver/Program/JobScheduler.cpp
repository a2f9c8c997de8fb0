//===- JobScheduler.cpp - Runs the jobs that the cache lacks --------------===//

#include "JobScheduler.h"
#include "Process/Archive.h"
#include "Process/Pool.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace launchlint {

JobScheduler::JobScheduler(Project &P, const ProgramOptions &Options,
                           OtherFiles &Program, const DiskCache *Entries)
    : P(P), Options(Options), Program(Program), Entries(Entries) {
  if (Entries)
    Cache.emplace(*Entries, P);
}

JobScheduler::~JobScheduler() {
  if (Entries && Total != 0)
    Entries->prune();
}

/// The job that the result of \p J is kept under, given the unsaved text that
/// it reads. A focus changes no more than the answers to its questions, and
/// those are asked again.
static Job keyOf(Job J, JobScheduler::Texts Read) {
  J.Focus.clear();
  J.Parse.Buffers = std::move(Read);
  return J;
}

JobScheduler::Texts JobScheduler::buffersRead(const Job &J,
                                              const JobResult &Result) {
  Texts Read;
  if (!J.Parse.Buffers.empty())
    for (const std::string &File :
         concat<const std::string>(Result.Parse.Read, Result.Parse.Absent))
      if (auto It = J.Parse.Buffers.find(P.disk().realPathOf(File));
          It != J.Parse.Buffers.end())
        Read.insert(*It);
  return Read;
}

/// Text that a job does not read leaves its result as it was. It most likely
/// reads the same files as it does when all are saved.
std::optional<JobResult> JobScheduler::lookUp(const Job &J) {
  std::optional<JobResult> Saved = Cache->lookup(keyOf(J, {}));
  const Texts Expected = Saved ? buffersRead(J, *Saved) : J.Parse.Buffers;
  if (Expected.empty())
    return Saved;
  std::optional<JobResult> Edited = Cache->lookup(keyOf(J, Expected));
  return Edited && buffersRead(J, *Edited) == Expected ? Edited : std::nullopt;
}

/// Drops the results that rest on an answer which has changed.
void JobScheduler::dropStale(ArrayRef<Job> Jobs,
                             MutableArrayRef<Outcome> Cached) {
  std::vector<Question> Questions;
  for (const auto &[J, Old] : zip_equal(Jobs, Cached))
    if (Old.Result)
      for (Question &Q : questionsOf(*Old.Result))
        Questions.emplace_back(std::move(Q)).focusOn(J.Focus);
  if (Questions.empty())
    return;
  std::vector<Answer> Now = Program.ask(Questions);
  auto Next = Now.begin();
  for (Outcome &Old : Cached) {
    bool Holds = Old.Result.has_value();
    for (size_t I = 0; Old.Result && I < Old.Result->Asked.size(); ++I)
      Holds &= standsFor(Old.Result->Asked[I].second, *Next++);
    if (!Holds)
      Old = {};
  }
}

std::vector<JobScheduler::Outcome>
JobScheduler::run(std::vector<Job> Jobs, function_ref<void()> Meanwhile) {
  std::vector<Outcome> Outcomes(Jobs.size());
  if (Cache)
    for (auto [J, Old] : zip(Jobs, Outcomes))
      Old = {lookUp(J), /*FromCache=*/true, ""};
  dropStale(Jobs, Outcomes);

  std::vector<const Job *> Queue;
  for (auto [J, Old] : zip(Jobs, Outcomes))
    if (!Old.Result)
      Queue.push_back(&J);
  Total += Queue.size();
  if (!Cache && !Scratch && Total > 1)
    Scratch.emplace();
  if (Scratch)
    for (Job &J : Jobs)
      J.Parse.CacheDirectory = Scratch->path();

  auto Started = [&](size_t I) {
    if (Options.Observer)
      Options.Observer->started(Queue[I]->Parse.File, Done, Total);
  };
  auto Finished = [&](size_t I, Expected<JobResult> Made) {
    Outcome &New = Outcomes[Queue[I] - Jobs.data()] = {};
    if (Error E = std::move(Made).moveInto(New.Result))
      New.Problem = toString(std::move(E));
    else if (Cache && !(Options.Abandon && *Options.Abandon))
      Cache->store(keyOf(*Queue[I], buffersRead(*Queue[I], *New.Result)),
                   *New.Result);
    ++Done;
  };
  Pool Workers(Queue,
               {Options.Workers, Options.Timeout, Started, Finished, &Program,
                Options.Abandon},
               Active);
  SaveAndRestore Nest(Active, &Workers);
  if (!Queue.empty() && Meanwhile) {
    Workers.start();
    Meanwhile();
  }
  Workers.run();
  return Outcomes;
}

} // namespace launchlint
