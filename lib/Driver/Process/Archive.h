//===- Archive.h - Jobs and their results as bytes --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROCESS_ARCHIVE_H
#define LAUNCHLINT_LIB_DRIVER_PROCESS_ARCHIVE_H

#include "launchlint/Driver/Pipeline.h"
#include "launchlint/Facts/OtherFiles.h"

namespace launchlint {

LAUNCHLINT_FIELDS(Note, Where, Message)
LAUNCHLINT_FIELDS(Replacement, Range, Text)
LAUNCHLINT_FIELDS(Fix, Title, Edits, Safety, IsApplied)
LAUNCHLINT_FIELDS(OffendingSize, What, Argument, Axis, IsProduct, Limit,
                  IsAlwaysRefused, Spelling, Variable)
LAUNCHLINT_FIELDS(Sample, Inputs, Grid, Block, SharedBytes, Cluster,
                  SharedOptIn, NonPortableCluster)
LAUNCHLINT_FIELDS(Curve, Input, Subject, Limit, Points)
LAUNCHLINT_FIELDS(Witness, Launch, Control, Refused, OptInRequest, Cooperative,
                  SMCount, KernelName, MaxThreads, MaxClusterBlocks,
                  RequiredBlock, KernelCluster, StaticSharedBytes, Registers,
                  Plot, LargestNeeded, Needed, DataBytes, Unit, Macros)
LAUNCHLINT_FIELDS(Evidence, What, Says, Text, Where)
LAUNCHLINT_FIELDS(InputBound, Input, Value, IsLeast, Given)
LAUNCHLINT_FIELDS(InputLimit, Bound, Reason, Where)
LAUNCHLINT_FIELDS(EntryLimits, Start, Limits, Tested)
LAUNCHLINT_FIELDS(BlamedCall, Where, Caller, Callee)
LAUNCHLINT_FIELDS(Finding, Rule, Level, Where, Site, Aliases, Message,
                  Highlights, Notes, Fixes, Profiles, Function, Example,
                  Tentative, Grounds, Formerly, Axis, IsFurtherAxis,
                  EntryPoints, Threshold, Cause, FollowsAlike, Calls,
                  IsSecondary, Stops, Supports, Offending)
LAUNCHLINT_FIELDS(Remedy, What, Subject)
LAUNCHLINT_FIELDS(SeenRange, Least, Most)
LAUNCHLINT_FIELDS(AcceptedLaunches, Count, Grid, Block, Threads, SharedBytes)
LAUNCHLINT_FIELDS(RefusedLaunches, Count, Grid, Block, SharedBytes, Error,
                  Limit)
LAUNCHLINT_FIELDS(RecordedLaunches, Accepted, Refused)
LAUNCHLINT_FIELDS(Sighting, Site, Launch, Impossible, Likeness, Refusal,
                  SolvedInputs, HasRival)
LAUNCHLINT_FIELDS(LaunchResult, Where, State, Reason, Inactive, Tentative,
                  KernelName, Grid, Block, SharedBytes, RestsOn, Files,
                  GridsThatMayRun, WouldDecide, Kernels, OpenAxes, Seen)
LAUNCHLINT_FIELDS(WorkDone, PathsJudged, PathsInVain, BudgetsReached)
LAUNCHLINT_FIELDS(UnitResult, Findings, Launches, UsedAssumptions, Work,
                  Entries, Sightings)
LAUNCHLINT_FIELDS(ParseOptions, File, Directory, Flags, Root, CudaPath,
                  CacheDirectory, Buffers, Shortcuts, Models, SupposedMacros,
                  CompilerMacros, WantsAllLaunches, BuildMacros, Link)
LAUNCHLINT_FIELDS(HeaderGuess, Spelling, From, Found)
LAUNCHLINT_FIELDS(ParseSummary, Read, Absent, Guesses, MissingIncludes,
                  CompilerErrors, Links)
LAUNCHLINT_FIELDS(JobResult, Unit, Parse, Summaries, Asked)
LAUNCHLINT_FIELDS(AnalysisOptions, SizeGetters, CheckMacros, ReadsKernels)
LAUNCHLINT_FIELDS(Assumption, Subject, Min, Max, Function, Text, Where)

/// Equal for jobs that have equal results on equal files. It leaves out
/// Parse.CacheDirectory and Check.Resources.
std::string serialize(const Job &J);

/// A result, or the message of an error.
std::string serialize(llvm::Expected<JobResult> Outcome);
llvm::Expected<JobResult> deserializeOutcome(llvm::StringRef Bytes);

/// Reads a result, and lets \p Update change each location.
std::optional<JobResult>
deserializeResult(llvm::StringRef Bytes,
                  llvm::function_ref<void(Location &)> Update);

/// Passes questions on, and notes what a result then rests on.
class QuestionLog : public OtherFiles {
public:
  explicit QuestionLog(OtherFiles &Program) : Program(Program) {}

  std::vector<Answer> ask(llvm::ArrayRef<Question> Questions) override;
  /// Fills JobResult::Asked.
  void recordIn(JobResult &Result) const;

private:
  OtherFiles &Program;
  std::map<std::string, Answer> Answers; ///< By the bytes of the question.
};

/// Whether \p Recorded, a digest in JobResult::Asked, stands for \p Now too.
bool standsFor(llvm::StringRef Recorded, const Answer &Now);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROCESS_ARCHIVE_H
