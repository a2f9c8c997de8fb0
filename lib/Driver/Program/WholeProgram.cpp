//===- WholeProgram.cpp - Checks files as parts of programs ---------------===//

#include "launchlint/Driver/WholeProgram.h"
#include "JobScheduler.h"
#include "PythonNames.h"
#include "launchlint/Index/Dependents.h"
#include "launchlint/Index/SymbolFinder.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

struct WholeProgram::Impl {
  Impl(Project &P, ProgramOptions Given, WholeProgram &Outer)
      : P(P), Options(std::move(Given)), Outer(Outer) {}

  const UnitSummary *summariesOf(StringRef File);
  void summarizeMissing();
  /// \p J with only the unsaved files that it may read, so that an edit to
  /// another leaves it in the cache.
  Job narrowed(Job J);
  Dependents dependentsOf(ArrayRef<std::string> Files, Influence Kind);
  /// Null for a file that is checked alone.
  NameIndex *namesAround(StringRef File);
  void describeEntryPoints(Finding &F);
  void checkIsBuilt(Finding &F);

  Project &P;
  const ProgramOptions Options;
  WholeProgram &Outer;
  const std::unique_ptr<DiskCache> Cache =
      Options.CacheDirectory.empty()
          ? nullptr
          : std::make_unique<DiskCache>(Options.CacheDirectory);
  Index Lexed{P, P.disk(), Options.Buffers, Cache.get()};
  JobScheduler Scheduler{P, Options, Outer, Cache.get()};
  PythonNames Python{Options.Buffers};
  /// Empty for a file that could not be summarised.
  StringMap<std::optional<UnitSummary>> Summaries;
  std::set<std::string> Missing;
  bool FoundMissing = false;
  StringMap<Answer> Answers;
  StringMap<StringRef> ListsWithout; ///< See Repository::buildFileWithout.
  std::set<std::string> Read;
  /// The files that this run has summarised, and those that are in an answer.
  StringSet<> Parsed, Used;
};

const UnitSummary *WholeProgram::Impl::summariesOf(StringRef File) {
  auto It = Summaries.find(File);
  if (It != Summaries.end())
    return It->second ? &*It->second : nullptr;
  Missing.insert(File.str());
  FoundMissing = true;
  return nullptr;
}

Job WholeProgram::Impl::narrowed(Job J) {
  Repository &R = Lexed.around(J.Parse.File);
  const IndexedFile *Source = R.names().find(J.Parse.File);
  for (const auto &[Path, Text] : Options.Buffers) {
    const IndexedFile *Edited = R.names().find(Path);
    auto Saved = expectedToOptional(readFile(Path));
    if ((Saved && (*Saved)->getBuffer() == Text) ||
        (Source && Edited && Edited->IsSource &&
         !R.Includes.unitOf(*Source).contains(Edited)))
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
  for (const auto &[J, Made] : zip(Jobs, Scheduler.run(Jobs))) {
    if (Made.Result) {
      Summaries[J.Parse.File] =
          fromBytes<UnitSummary>(std::exchange(Made.Result->Bytes, {}));
      if (!Options.Buffers.empty())
        Read.insert(Made.Result->Parse.Read.begin(),
                    Made.Result->Parse.Read.end());
    }
    if (Made.FromCache)
      continue;
    Parsed.insert(J.Parse.File);
    if (Options.Observer)
      Options.Observer->summarized(J.Parse.File, Made.Problem);
  }
}

Dependents WholeProgram::Impl::dependentsOf(ArrayRef<std::string> Files,
                                            Influence Kind) {
  MapVector<Repository *, std::vector<const IndexedFile *>> ByRepository;
  for (const std::string &Path : Files) {
    Repository &R = Lexed.around(Path);
    if (const IndexedFile *F = R.names().find(Path); F && F->IsSource)
      ByRepository[&R].push_back(F);
  }
  Dependents Found;
  for (const auto &[R, Own] : ByRepository) {
    Dependents More = findDependents(*R, Own, Kind);
    append_range(Found.Launchers, More.Launchers);
    append_range(Found.OnTheWay, More.OnTheWay);
  }
  sort(Found.Launchers);
  sort(Found.OnTheWay);
  return Found;
}

WholeProgram::WholeProgram(Project &P, ProgramOptions Options)
    : Self(std::make_unique<Impl>(P, std::move(Options), *this)) {}

WholeProgram::~WholeProgram() = default;

Index &WholeProgram::index() { return Self->Lexed; }

Expected<Job> WholeProgram::jobFor(StringRef File) {
  const ProgramOptions &Options = Self->Options;
  Expected<Job> J =
      Options.JobFor ? Options.JobFor(File) : Self->P.jobFor(File);
  if (J) {
    J->Check.ListsLimits = Options.ListsLimits;
    J->Check.WantsRunnableWitness = Options.WantsRunnableWitness;
    J->Parse.Shortcuts = Options.Shortcuts;
    J->Parse.CacheDirectory = Options.CacheDirectory;
    J->Parse.Buffers = Options.Buffers;
    if (!Self->P.hasCommand(File))
      J->Parse.BuildMacros =
          index().around(J->Parse.File).NonSources.buildMacros();
  }
  return J;
}

std::vector<WholeProgram::Outcome>
WholeProgram::check(ArrayRef<Job> Jobs, function_ref<void()> Meanwhile) {
  // The index is read while the first jobs parse, and not once they ask.
  return Self->Scheduler.run(Jobs, [&] {
    if (Jobs.front().Purpose == Job::CheckInProgram)
      index().around(Jobs.front().Parse.File).programs();
    if (Meanwhile)
      Meanwhile();
  });
}

std::vector<Answer> WholeProgram::ask(ArrayRef<Question> Questions) {
  std::vector<Answer> Result(Questions.size());
  auto SummariesOf = [&](StringRef File) { return Self->summariesOf(File); };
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
      A = SymbolFinder(index().around(Q.From), SummariesOf).answer(Q);
      if (Self->FoundMissing)
        continue;
      Self->Answers[Key] = A;
      for (const Answer::Found &Each : A.Summaries)
        Self->Used.insert(Each.File);
    }
  } while (!Self->Missing.empty());
  return Result;
}

Dependents WholeProgram::dependentsOf(ArrayRef<std::string> Files) {
  return Self->dependentsOf(Files, Influence::Values);
}

NameIndex *WholeProgram::Impl::namesAround(StringRef File) {
  return P.isCheckedAlone(File) ? nullptr : &Lexed.around(File).names();
}

void WholeProgram::Impl::describeEntryPoints(Finding &F) {
  for (EntryPoint &Start : F.EntryPoints)
    if (!Python.describe(Start, F, namesAround(Start.Where.File)) &&
        Start.Function != F.Function && F.Level == Severity::Warning)
      F.Notes.push_back(
          {Start.Where, "a call of '" + Start.Function + "' can get there"});
}

void WholeProgram::Impl::checkIsBuilt(Finding &F) {
  const std::string &File = F.Where.File;
  if (F.Level == Severity::Error || P.isCheckedAlone(File))
    return;
  Repository &R = Lexed.around(File);
  auto [List, IsNew] = ListsWithout.try_emplace(File);
  if (IsNew)
    List->second = R.buildFileWithout(File);
  if (!List->second.empty())
    F.Grounds.insert(
        F.Grounds.begin(),
        {Evidence::NotBuilt, Likelihood::Unlikely,
         ("no build file compiles this code, though '" +
          relativeTo(List->second, R.Root) + "' lists other sources")
             .str()});
}

void WholeProgram::describe(UnitResult &Result) {
  for (Finding &F : Result.Findings) {
    Self->describeEntryPoints(F);
    Self->checkIsBuilt(F);
  }
  for (EntryLimits &Entry : Result.Entries)
    if (const PythonBinding *Bound = Self->Python.find(
            Entry.Start, Self->namesAround(Entry.Start.Where.File)))
      Entry.Start.PythonName = Bound->PythonName;
}

std::vector<Finding> WholeProgram::findingsAtCallsIn(StringRef File) {
  std::vector<Job> Jobs;
  Dependents Found = Self->dependentsOf(File.str(), Influence::Calls);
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
      Self->Read.insert(Made.Result->Parse.Read.begin(),
                        Made.Result->Parse.Read.end());
    }
  finalize(All);
  erase_if(All.Findings,
           [&](const Finding &F) { return F.Where.File != File; });
  return std::move(All.Findings);
}

std::vector<std::string> WholeProgram::filesRead() const {
  return {Self->Read.begin(), Self->Read.end()};
}

ParseCounts WholeProgram::parseCounts() const {
  ParseCounts Counts;
  Counts.Summaries = Self->Parsed.size();
  Counts.SummariesInVain = count_if(Self->Parsed.keys(), [&](StringRef File) {
    return !Self->Used.contains(File);
  });
  return Counts;
}

} // namespace launchlint
