//===- WholeProgram.cpp - Checks files as parts of programs ---------------===//

#include "launchlint/Driver/WholeProgram.h"
#include "Dependents.h"
#include "Process/Archive.h"
#include "Process/Pool.h"
#include "PythonNames.h"
#include "SymbolFinder.h"
#include "launchlint/Driver/Cache.h"
#include "launchlint/Driver/ScratchDirectory.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace launchlint {

namespace {

/// What is known of the files under one root.
struct Repository {
  Repository(Project &P, StringRef Root, const ProgramOptions &Options,
             const DiskCache *Cache, OtherTexts &Texts,
             SymbolFinder::Source SummariesOf)
      : Index(P, Root, Options.Buffers, Cache), Programs(P, Index),
        Symbols(Index, Programs, Texts, std::move(SummariesOf)) {}

  NameIndex Index;
  Layout Programs;
  SymbolFinder Symbols;
};

} // namespace

struct WholeProgram::Impl {
  Impl(Project &P, ProgramOptions Given, WholeProgram &Outer)
      : P(P), Options(std::move(Given)), Outer(Outer) {
    if (!Options.CacheDirectory.empty())
      Cache.emplace(Options.CacheDirectory, P);
  }

  bool isAbandoned() const { return Options.Abandon && *Options.Abandon; }
  const DiskCache *diskCache() { return Cache ? &Cache->entries() : nullptr; }
  OtherTexts &textsUnder(StringRef Root) {
    return Texts.try_emplace(Root, P, Root, diskCache()).first->second;
  }
  Repository &repositoryOf(StringRef File);
  const UnitSummary *summariesOf(StringRef File);
  void summarizeMissing();
  /// \p J with only the unsaved files that it may read, so that an edit to
  /// another leaves it in the cache.
  Job narrowed(Job J);
  std::vector<Outcome> run(std::vector<Job> Jobs);
  std::optional<JobResult> lookUp(const Job &J);
  void dropStale(ArrayRef<Job> Jobs, MutableArrayRef<Outcome> Cached);
  Dependents dependentsOf(ArrayRef<std::string> Files, bool AsHelpers);

  Project &P;
  const ProgramOptions Options;
  WholeProgram &Outer;
  PythonNames Python{Options.Buffers};
  std::optional<ResultCache> Cache;
  /// Without a cache, the workers can still share precompiled headers.
  std::optional<ScratchDirectory> Scratch;
  StringMap<OtherTexts> Texts;
  StringMap<Repository> Repositories;
  /// Empty for a file that could not be summarised.
  StringMap<std::optional<UnitSummary>> Summaries;
  std::set<std::string> Missing;
  bool FoundMissing = false;
  StringMap<Answer> Answers;
  std::set<std::string> Read;
  /// A question of one of its jobs can start another pool, for summaries.
  Pool *Active = nullptr;
  size_t Done = 0, Total = 0;
};

Repository &WholeProgram::Impl::repositoryOf(StringRef File) {
  std::string Root = P.rootOf(sys::path::parent_path(File));
  return Repositories
      .try_emplace(Root, P, Root, Options, diskCache(), textsUnder(Root),
                   [this](StringRef Other) { return summariesOf(Other); })
      .first->second;
}

const UnitSummary *WholeProgram::Impl::summariesOf(StringRef File) {
  auto It = Summaries.find(File);
  if (It != Summaries.end())
    return It->second ? &*It->second : nullptr;
  Missing.insert(File.str());
  FoundMissing = true;
  return nullptr;
}

Job WholeProgram::Impl::narrowed(Job J) {
  NameIndex &Index = repositoryOf(J.Parse.File).Index;
  const NameIndex::File *Source = Index.find(J.Parse.File);
  for (const auto &[Path, Text] : Options.Buffers) {
    const NameIndex::File *Edited = Index.find(Path);
    auto Saved = expectedToOptional(readFile(Path));
    if ((Saved && (*Saved)->getBuffer() == Text) ||
        (Source && Edited && Edited->IsSource &&
         !Index.unitOf(*Source).contains(Edited)))
      J.Parse.Buffers.erase(Path);
  }
  return J;
}

/// Makes one job stand for all the builds of its file, by leaving open the
/// macros on which they differ.
static void mergeBuilds(Job &J) {
  std::set<std::string> Differing;
  auto Compare = [&](ArrayRef<std::string> Some, ArrayRef<std::string> Others) {
    for (StringRef Flag : Some)
      if (Flag.starts_with("-D") && !is_contained(Others, Flag))
        Differing.insert(Flag.drop_front(2).split('=').first.str());
  };
  for (const Job::Build &Other : std::exchange(J.OtherBuilds, {})) {
    Compare(J.Parse.Flags, Other.Flags);
    Compare(Other.Flags, J.Parse.Flags);
  }
  erase_if(J.Parse.Flags, [&](StringRef Flag) {
    return Flag.consume_front("-D") &&
           Differing.count(Flag.split('=').first.str());
  });
  for (const std::string &Macro : Differing)
    J.Parse.BuildMacros += "\n" + Macro + "=";
}

void WholeProgram::Impl::summarizeMissing() {
  std::vector<Job> Jobs;
  for (const std::string &File : std::exchange(Missing, {})) {
    Summaries[File];
    Read.insert(File);
    Expected<Job> J = Outer.jobFor(File);
    if (!J) {
      std::string Problem = toString(J.takeError());
      if (Options.Observer)
        Options.Observer->summarized(File, Problem);
      continue;
    }
    J->Purpose = Job::Summarize;
    J->Parse.WantsAllLaunches = false;
    J->Check = {};
    mergeBuilds(*J);
    if (J->MaySupposeMacros)
      J->Parse.SupposedMacros.emplace();
    Jobs.push_back(narrowed(std::move(*J)));
  }
  for (const auto &[J, Made] : zip(Jobs, run(Jobs))) {
    if (Made.Result) {
      Summaries[J.Parse.File] =
          fromBytes<UnitSummary>(std::exchange(Made.Result->Summaries, {}));
      if (!Options.Buffers.empty())
        Read.insert(Made.Result->Summary.Read.begin(),
                    Made.Result->Summary.Read.end());
    }
    if (Options.Observer && !Made.FromCache)
      Options.Observer->summarized(J.Parse.File, Made.Problem);
  }
}

/// The job that the result of \p J is kept under. A focus changes no more than
/// the answers to its questions, and those are asked again.
static Job keyOf(Job J, bool WithBuffers) {
  J.Focus.clear();
  if (!WithBuffers)
    J.Parse.Buffers.clear();
  return J;
}

static bool readsBuffer(Project &P, const Job &J, const JobResult &Result) {
  return !J.Parse.Buffers.empty() &&
         any_of(concat<const std::string>(Result.Summary.Read,
                                          Result.Summary.Absent),
                [&](StringRef File) {
                  return J.Parse.Buffers.count(P.realPathOf(File));
                });
}

/// Text that a job does not read leaves its result as it was.
std::optional<JobResult> WholeProgram::Impl::lookUp(const Job &J) {
  std::optional<JobResult> Plain =
      Cache->lookup(keyOf(J, /*WithBuffers=*/false));
  if (J.Parse.Buffers.empty() || (Plain && !readsBuffer(P, J, *Plain)))
    return Plain;
  return Cache->lookup(keyOf(J, /*WithBuffers=*/true));
}

/// Drops the results that rest on an answer which has changed.
void WholeProgram::Impl::dropStale(ArrayRef<Job> Jobs,
                                   MutableArrayRef<Outcome> Cached) {
  std::vector<Question> Questions;
  for (const auto &[J, Old] : zip_equal(Jobs, Cached))
    if (Old.Result)
      for (Question &Q : questionsOf(*Old.Result))
        Questions.emplace_back(std::move(Q)).focusOn(J.Focus);
  if (Questions.empty())
    return;
  std::vector<Answer> Now = Outer.ask(Questions);
  auto Next = Now.begin();
  for (Outcome &Old : Cached) {
    bool Holds = Old.Result.has_value();
    for (size_t I = 0; Old.Result && I < Old.Result->Asked.size(); ++I)
      Holds &= standsFor(Old.Result->Asked[I].second, *Next++);
    if (!Holds)
      Old = {};
  }
}

std::vector<WholeProgram::Outcome>
WholeProgram::Impl::run(std::vector<Job> Jobs) {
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
    else if (Cache && !isAbandoned())
      Cache->store(keyOf(*Queue[I], readsBuffer(P, *Queue[I], *New.Result)),
                   *New.Result);
    ++Done;
  };
  Pool Workers(Queue,
               {Options.Workers, Options.Timeout, Started, Finished, &Outer,
                Options.Abandon},
               Active);
  SaveAndRestore Nest(Active, &Workers);
  // The index is read while the first jobs parse, and not once they ask.
  if (!Queue.empty() && Queue.front()->Purpose == Job::CheckInProgram) {
    Workers.start();
    repositoryOf(Queue.front()->Parse.File);
  }
  Workers.run();
  return Outcomes;
}

Dependents WholeProgram::Impl::dependentsOf(ArrayRef<std::string> Files,
                                            bool AsHelpers) {
  MapVector<Repository *, std::vector<const NameIndex::File *>> ByRepository;
  for (const std::string &Path : Files) {
    Repository &R = repositoryOf(Path);
    if (const NameIndex::File *F = R.Index.find(Path); F && F->IsSource)
      ByRepository[&R].push_back(F);
  }
  Dependents Found;
  for (const auto &[R, Own] : ByRepository) {
    Dependents More = findDependents(R->Index, R->Programs, Own, AsHelpers);
    append_range(Found.Launchers, More.Launchers);
    append_range(Found.OnTheWay, More.OnTheWay);
  }
  sort(Found.Launchers);
  sort(Found.OnTheWay);
  return Found;
}

WholeProgram::WholeProgram(Project &P, ProgramOptions Options)
    : Self(std::make_unique<Impl>(P, std::move(Options), *this)) {}

WholeProgram::~WholeProgram() {
  if (Self->Cache && Self->Total != 0)
    Self->Cache->prune();
}

Expected<Job> WholeProgram::jobFor(StringRef File) {
  const ProgramOptions &Options = Self->Options;
  Expected<Job> J =
      Options.JobFor ? Options.JobFor(File) : Self->P.jobFor(File);
  if (J) {
    J->Parse.Shortcuts = Options.Shortcuts;
    J->Parse.CacheDirectory = Options.CacheDirectory;
    J->Parse.Buffers = Options.Buffers;
    if (!Self->P.hasCommand(File))
      J->Parse.BuildMacros = Self->textsUnder(J->Parse.Root).buildMacros();
  }
  return J;
}

std::vector<WholeProgram::Outcome> WholeProgram::check(ArrayRef<Job> Jobs) {
  return Self->run(Jobs);
}

std::vector<Answer> WholeProgram::ask(ArrayRef<Question> Questions) {
  std::vector<Answer> Result(Questions.size());
  // An answer shows which summaries it needs. Those are made, and it is tried
  // again.
  do {
    Self->summarizeMissing();
    for (auto [Q, A] : zip(Questions, Result)) {
      std::string Key = toBytes(Q);
      if (auto It = Self->Answers.find(Key); It != Self->Answers.end()) {
        A = It->second;
        continue;
      }
      Self->FoundMissing = false;
      A = Self->repositoryOf(Q.From).Symbols.answer(Q);
      if (!Self->FoundMissing)
        Self->Answers[Key] = A;
    }
  } while (!Self->Missing.empty());
  return Result;
}

std::vector<std::string>
WholeProgram::dependentsOf(ArrayRef<std::string> Files,
                           std::vector<std::string> &Focus) {
  Dependents Found = Self->dependentsOf(Files, /*AsHelpers=*/true);
  Focus = std::move(Found.OnTheWay);
  return Found.Launchers;
}

void WholeProgram::describeEntryPoints(MutableArrayRef<Finding> Findings) {
  for (Finding &F : Findings) {
    for (EntryPoint &Start : F.EntryPoints) {
      const std::string &File = Start.Where.File;
      Self->Python.describe(Start, F,
                            Self->P.isCheckedAlone(File)
                                ? nullptr
                                : &Self->repositoryOf(File).Index);
    }
  }
}

std::vector<Finding> WholeProgram::findingsAtCallsIn(StringRef File) {
  std::vector<Job> Jobs;
  Dependents Found = Self->dependentsOf(File.str(), /*AsHelpers=*/false);
  for (const std::string &Unit : Found.Launchers)
    if (std::optional<Job> J = expectedToOptional(jobFor(Unit));
        J && J->Purpose == Job::CheckInProgram) {
      J->Focus = Found.OnTheWay;
      Jobs.push_back(Self->narrowed(std::move(*J)));
    }
  UnitResult All;
  for (Outcome &Made : check(Jobs))
    if (Made.Result) {
      append(All, std::move(Made.Result->Unit));
      Self->Read.insert(Made.Result->Summary.Read.begin(),
                        Made.Result->Summary.Read.end());
    }
  finalize(All);
  erase_if(All.Findings,
           [&](const Finding &F) { return F.Where.File != File; });
  return std::move(All.Findings);
}

std::vector<std::string> WholeProgram::filesRead() const {
  return {Self->Read.begin(), Self->Read.end()};
}

} // namespace launchlint
