//===- Archive.cpp - Jobs and their results as bytes ----------------------===//

#include "Archive.h"
#include "launchlint/Support/DiskCache.h"

using namespace llvm;

namespace launchlint {

static std::vector<std::string> namesOf(ArrayRef<const Profile *> Profiles) {
  std::vector<std::string> Names;
  for (const Profile *GPU : Profiles)
    Names.emplace_back(GPU->Name);
  return Names;
}

std::string serialize(const Job &J) {
  auto [Parse, Analysis, Check, Purpose, MaySupposeMacros, Focus, OtherBuilds,
        MemoryLimit, Object] = J;
  Parse.CacheDirectory.clear();
  const auto &[Profiles, Rules, Assumptions, Resources, SMCount, ListsLimits,
               WantsRunnableWitness, Recorded, Cache] = Check;
  std::string Bytes =
      toBytes(Parse, Analysis, Purpose, MaySupposeMacros, Focus,
              namesOf(Profiles), std::vector(Rules.begin(), Rules.end()),
              Assumptions, SMCount, ListsLimits, WantsRunnableWitness,
              Recorded ? Recorded->Digest : "", Object.Path, Object.Time);
  for (const auto &[Flags, Macros, Targets, Link] : OtherBuilds)
    Bytes += toBytes(Flags, Macros, namesOf(Targets), Link);
  return Bytes;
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

std::optional<JobResult>
deserializeResult(StringRef Bytes, function_ref<void(Location &)> Update) {
  LocationUpdater Read(Bytes, Update);
  auto Result = Read.next<JobResult>();
  return Read.readAll() ? std::optional(std::move(Result)) : std::nullopt;
}

static constexpr StringRef ExactMark = "=";

/// Summaries can be megabytes, so they are hashed where they lie.
static std::string digestOf(const Answer &A, bool WithPositions) {
  const auto &[Summaries, IsComplete, IsNamed, HasHiddenCall, IsNamedAtStartup,
               WasSearched] = A;
  RecordWriter Write;
  Write(IsComplete, IsNamed, HasHiddenCall, IsNamedAtStartup, WasSearched);
  for (const auto &[File, Bytes, IsSample] : Summaries)
    Write(File, IsSample,
          digest(WithPositions ? Bytes : withoutPositions(Bytes)));
  return (WithPositions ? ExactMark.str() : "") + digest(Write.Bytes);
}

std::vector<Answer> QuestionLog::ask(ArrayRef<Question> Questions) {
  std::vector<Answer> Given = Program.ask(Questions);
  for (const auto &[Q, A] : zip_equal(Questions, Given))
    Answers[toBytes(Q)] = A;
  return Given;
}

/// Most edits move code. That matters only if the result points into it.
void QuestionLog::recordIn(JobResult &Result) const {
  std::set<std::string> Cited;
  LocationFinder Find(Cited);
  Find(Result.Unit);
  for (const std::string &File : Result.Parse.Read)
    Cited.erase(File);
  auto IsCited = [&](const Answer::Found &Each) {
    return any_of(Cited,
                  [&](StringRef File) { return Each.Bytes.contains(File); });
  };
  for (const auto &[Asked, A] : Answers)
    Result.Asked.emplace_back(Asked, digestOf(A, any_of(A.Summaries, IsCited)));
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
  if (std::optional<JobResult> Result = fromBytes<JobResult>(Bytes.substr(1)))
    return std::move(*Result);
  return createStringError("the check's result was cut short");
}

} // namespace launchlint
