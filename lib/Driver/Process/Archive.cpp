//===- Archive.cpp - Jobs and their results as bytes ----------------------===//

#include "Archive.h"
#include "launchlint/Facts/OtherFiles.h"
#include "launchlint/Support/DiskCache.h"

using namespace llvm;

namespace launchlint {

LAUNCHLINT_FIELDS(Note, Where, Message)
LAUNCHLINT_FIELDS(Replacement, Range, Text)
LAUNCHLINT_FIELDS(Sample, Inputs, Grid, Block, SharedBytes, Cluster,
                  SharedOptIn, NonPortableCluster)
LAUNCHLINT_FIELDS(Curve, Input, Subject, Limit, Points)
LAUNCHLINT_FIELDS(Witness, Launch, Control, Refused, OptInRequest, Cooperative,
                  SMCount, KernelName, MaxThreads, MaxClusterBlocks,
                  RequiredBlock, KernelCluster, StaticSharedBytes, Registers,
                  Plot)
LAUNCHLINT_FIELDS(BlamedCall, Where, Caller, Callee)
LAUNCHLINT_FIELDS(Finding, Rule, Level, Where, Site, Aliases, Message,
                  Highlights, Notes, Fix, Safety, FixIsApplied, Profiles,
                  Function, Evidence, Tentative, WhyUnlikely, Formerly, Axis,
                  IsFurtherAxis, EntryPoints, Threshold, Cause, FollowsAlike,
                  Calls, IsSecondary, Stops)
LAUNCHLINT_FIELDS(LaunchResult, Where, State, Reason, Inactive, Tentative,
                  KernelName, Grid, Block, SharedBytes, RestsOn, Files,
                  GridsThatMayRun)
LAUNCHLINT_FIELDS(WorkDone, PathsJudged, PathsInVain, BudgetsReached)
LAUNCHLINT_FIELDS(UnitResult, Findings, Launches, UsedAssumptions, Work)
LAUNCHLINT_FIELDS(ParseOptions, File, Directory, Flags, Root, CudaPath,
                  CacheDirectory, Buffers, Shortcuts, Models, SupposedMacros,
                  CompilerMacros, WantsAllLaunches, BuildMacros, Link)
LAUNCHLINT_FIELDS(HeaderGuess, Spelling, From, Found)
LAUNCHLINT_FIELDS(ParseSummary, Read, Absent, Guesses, MissingIncludes,
                  CompilerErrors, Links)
LAUNCHLINT_FIELDS(JobResult, Unit, Parse, Summaries, Asked)
LAUNCHLINT_FIELDS(AnalysisOptions, SizeGetters, CheckMacros, ReadsKernels)
LAUNCHLINT_FIELDS(Assumption, Factors, Min, Max, Function, Text, Where)

static std::vector<std::string> namesOf(ArrayRef<const Profile *> Profiles) {
  std::vector<std::string> Names;
  for (const Profile *GPU : Profiles)
    Names.emplace_back(GPU->Name);
  return Names;
}

std::string serialize(const Job &J) {
  auto [Parse, Analysis, Check, Purpose, MaySupposeMacros, Focus, OtherBuilds,
        MemoryLimit] = J;
  Parse.CacheDirectory.clear();
  const auto &[Profiles, Rules, Assumptions, Resources, SMCount, Cache] = Check;
  std::string Bytes = toBytes(
      Parse, Analysis, Purpose, MaySupposeMacros, Focus, namesOf(Profiles),
      std::vector(Rules.begin(), Rules.end()), Assumptions, SMCount);
  for (const auto &[Flags, Macros, Targets, Link] : OtherBuilds)
    Bytes += toBytes(Flags, Macros, namesOf(Targets), Link);
  return Bytes;
}

std::string serialize(const ParseOptions &Options) { return toBytes(Options); }

std::optional<ParseOptions> deserializeOptions(StringRef Bytes) {
  return fromBytes<ParseOptions>(Bytes);
}

namespace {

/// Visits what an archive would, so that no field is missed.
struct LocationFinder : ArchiveWriter<LocationFinder> {
  explicit LocationFinder(std::set<std::string> &Files) : Files(Files) {}

  using ArchiveWriter::put;
  void put(const Location &Where) {
    if (Where.isValid())
      Files.insert(Where.File);
  }

  std::set<std::string> &Files;
};

struct LocationUpdater : ArchiveReader<LocationUpdater> {
  LocationUpdater(StringRef Bytes, function_ref<void(Location &)> Update)
      : ArchiveReader(Bytes), Update(Update) {}

  using ArchiveReader::get;
  void get(Location &Where) {
    ArchiveReader::get(Where);
    Update(Where);
  }

  function_ref<void(Location &)> Update;
};

} // namespace

std::set<std::string> filesCitedBy(const UnitResult &Unit) {
  std::set<std::string> Files;
  LocationFinder Find(Files);
  Find(Unit);
  return Files;
}

std::string serialize(const JobResult &Result) { return toBytes(Result); }

std::optional<JobResult> deserializeResult(StringRef Bytes) {
  return fromBytes<JobResult>(Bytes);
}

std::optional<JobResult>
deserializeResult(StringRef Bytes, function_ref<void(Location &)> Update) {
  LocationUpdater Read(Bytes, Update);
  auto Result = Read.next<JobResult>();
  return Read.readAll() ? std::optional(std::move(Result)) : std::nullopt;
}

static constexpr StringRef ExactMark = "=";

/// Summaries can be megabytes, so they are hashed where they lie.
std::string digestOf(const Answer &A, bool WithPositions) {
  const auto &[Summaries, IsComplete, IsNamed, HasHiddenCall, IsNamedAtStartup,
               WasSearched] = A;
  RecordWriter Write;
  Write(IsComplete, IsNamed, HasHiddenCall, IsNamedAtStartup, WasSearched);
  for (const auto &[File, Bytes, IsSample] : Summaries)
    Write(File, IsSample,
          digest(WithPositions ? Bytes : withoutPositions(Bytes)));
  return (WithPositions ? ExactMark.str() : "") + digest(Write.Bytes);
}

bool standsFor(StringRef Recorded, const Answer &Now) {
  return Recorded == digestOf(Now, Recorded.starts_with(ExactMark));
}

std::string serialize(Expected<JobResult> Outcome) {
  return Outcome ? "+" + toBytes(*Outcome)
                 : "-" + toString(Outcome.takeError());
}

Expected<JobResult> deserializeOutcome(StringRef Bytes) {
  if (Bytes.consume_front("-"))
    return createStringError(Twine(Bytes));
  if (std::optional<JobResult> Result = deserializeResult(Bytes.substr(1)))
    return std::move(*Result);
  return createStringError("the check's result was cut short");
}

} // namespace launchlint
