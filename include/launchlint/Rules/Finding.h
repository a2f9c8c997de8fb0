//===- Finding.h - What the rules conclude ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_FINDING_H
#define LAUNCHLINT_RULES_FINDING_H

#include "launchlint/Rules/Evidence.h"
#include "launchlint/Rules/InputLimits.h"
#include "launchlint/Rules/Trace.h"
#include "launchlint/Support/Kernel.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include <map>
#include <vector>

namespace launchlint {

enum class Severity { Warning, Error };

struct Note {
  Location Where;
  std::string Message;
};

struct Replacement {
  Span Range;
  std::string Text;
};

/// When a fix is applied with no one looking at it.
enum class FixSafety {
  Manual, ///< Never. Reports show it and editors offer it.
  Unsafe, ///< With `--unsafe-fixes`, as it can change a program that worked.
  Safe,   ///< It cannot change a run that worked.
};

/// Edits, in one file or several, that are made together or not at all.
struct Fix {
  std::string Title; ///< "exchange grid.x and grid.y".
  std::vector<Replacement> Edits;
  FixSafety Safety = FixSafety::Manual;
  /// Whether `--fix` chooses it under the user's settings. Triage sets this.
  bool IsApplied = false;
};

/// What a fix needs to know of a size that breaks a limit.
struct OffendingSize {
  enum Kind {
    GridAxis,
    Threads,
    SharedDefault,
    SharedBytes,
    EmptyAxis,
    /// Spelling is the count of threads that have work, on Axis.
    ExtraThreads,
    DefaultStream, ///< Spelling is the stream to use.
    // With these, the other fields are unset.
    NarrowOffset, ///< A manual fix widens it.
    RoundedDown,  ///< More blocks would do no harm, and a manual fix adds them.
    Other
  };
  Kind What = GridAxis;
  unsigned Argument = 0; ///< Its place within `<<<>>>`.
  unsigned Axis = 0;
  bool IsProduct = false; ///< Of all the axes.
  int64_t Limit = 0;
  /// No setting or GPU out of sight lets a launch past that limit run.
  bool IsAlwaysRefused = false;
  /// Code that gives the size where the finding stands, as "grid.y". May be
  /// empty.
  std::string Spelling = "";
  Location Variable = {}; ///< Where the variable in that code is set.
};

/// One launch in numbers, and the inputs that lead to it.
struct Sample {
  std::vector<std::pair<std::string, int64_t>> Inputs;
  Extent Grid = {1, 1, 1};
  Extent Block = {1, 1, 1};
  int64_t SharedBytes = 0;       ///< Dynamic.
  std::optional<Extent> Cluster; ///< As a launch attribute.
  /// The kernel's cudaFuncAttributeMaxDynamicSharedMemorySize, if it was set.
  std::optional<int64_t> SharedOptIn;
  bool NonPortableCluster = false;
};

/// How the offending size follows one input, with the others as in the witness.
struct Curve {
  std::string Input, Subject;
  int64_t Limit = 0;
  std::vector<std::pair<int64_t, int64_t>> Points;
};

/// Enough to put a finding to a GPU.
struct Witness {
  Sample Launch;
  /// The nearest launch that passes. It has no inputs when none leads to it.
  std::optional<Sample> Control;
  /// False for a fault that still runs, such as a harmless swap.
  bool Refused = true;
  /// The fault is the request Launch.SharedOptIn and not a launch.
  bool OptInRequest = false;
  bool Cooperative = false;
  /// The SM count that the claim rests on, if it rests on one.
  std::optional<int64_t> SMCount;

  std::string KernelName;
  std::optional<int64_t> MaxThreads;
  std::optional<int64_t> MaxClusterBlocks;
  std::optional<Extent> RequiredBlock;
  std::optional<Extent> KernelCluster;
  int64_t StaticSharedBytes = 0;
  std::optional<int64_t> Registers;
  std::optional<Curve> Plot = std::nullopt;
  /// The largest input that it takes to fail, if all others are their least.
  int64_t LargestNeeded = 0;
  /// The inputs that decide, with their least values.
  std::vector<std::pair<std::string, int64_t>> Needed = {};
  /// About how much data the inputs of Launch stand for. 0 if it has none.
  int64_t DataBytes = 0;
  /// The translation unit of the entry point that takes those inputs, and the
  /// macros that were supposed on the way.
  std::string Unit = "";
  std::vector<std::string> Macros = {};
};

/// A call on the way to a launch that fails.
struct BlamedCall {
  Location Where;
  std::string Caller, Callee;
};

struct Finding {
  std::string Rule;
  Severity Level = Severity::Warning;
  Location Where;
  /// The launch's entry in UnitResult::Launches. Invalid for an opt-in request.
  Location Site;
  /// Other places where a NOLINT comment suppresses the finding.
  std::vector<Location> Aliases;
  std::string Message; ///< Without the rule's name.
  std::vector<Span> Highlights;
  std::vector<Note> Notes;
  std::vector<Fix> Fixes;            ///< The best first.
  std::vector<std::string> Profiles; ///< On which it holds.
  /// The function that holds Where, which outlives a change of line.
  std::string Function;
  std::optional<Witness> Example;
  /// See LaunchResult::Tentative.
  bool Tentative = false;
  std::vector<Evidence> Grounds = {}; ///< For and against a warning.
  /// Where it would stand if files were checked one at a time, with the
  /// function there as the message. Baselines may know it by that.
  std::vector<Note> Formerly = {};
  /// As "grid.y", if its rule reports each axis by itself.
  std::string Axis = "";
  /// Another axis of its launch breaks the rule too, and is reported first.
  bool IsFurtherAxis = false;

  std::vector<EntryPoint> EntryPoints = {};
  /// The value of the largest input at which the launch begins to fail, or ends
  /// if small inputs break it. 0 if no input is to blame.
  int64_t Threshold = 0;
  /// Where the offending size was set, if other launches may share it.
  Location Cause = {};
  /// Its unit met another launch with that cause and message first.
  bool FollowsAlike = false;
  /// Of an error, innermost first, up to the call that supplies the offending
  /// size, or else the direct call alone. Empty if the error needs no caller.
  std::vector<BlamedCall> Calls = {};
  /// Another finding on its line says enough, so it is reported only if that
  /// one is silenced. It is of another rule, caller or launch.
  bool IsSecondary = false;
  /// Of a refused opt-in request, the launches that it was meant for.
  std::vector<Location> Stops = {};
  /// How far the input that decides can go, if it fails from some value on.
  std::optional<InputBound> Supports = std::nullopt;
  std::optional<OffendingSize> Offending = std::nullopt;

  Likelihood likelihood() const {
    return Level == Severity::Error ? Likelihood::Likely : weigh(Grounds);
  }
  bool isUnlikely() const { return likelihood() == Likelihood::Unlikely; }
  bool isPossible() const { return likelihood() == Likelihood::Possible; }
  bool has(Evidence::Kind What) const {
    return llvm::any_of(Grounds,
                        [&](const Evidence &E) { return E.What == What; });
  }
  /// Whether something speaks against it.
  bool isDoubted() const {
    return llvm::any_of(Grounds, std::mem_fn(&Evidence::isAgainst));
  }
  bool isAbout(const Location &Launch) const {
    return Site == Launch || llvm::is_contained(Stops, Launch);
  }
};

/// From best to worst.
enum class Status { Unanalyzed, Unreachable, Ok, Undecided, CanFail, Fails };

/// The one thing that would decide a launch.
struct Remedy {
  enum Kind {
    Check,         ///< A test of the sizes in the code.
    Assumption,    ///< About the subject.
    Header,        ///< The subject, or the build's flags if none is missing.
    Model,         ///< Or the subject, which is a missing header.
    Guard,         ///< The setting that says that the subject is a check.
    Macro,         ///< The build's definitions.
    Instantiation, ///< Of the template around it.
    Caller,        ///< One that is followed.
    BuildLog,
  } What = Check;
  std::string Subject = "";
};
/// "pass -I for the missing 'cute/tensor.hpp'".
std::string toString(const Remedy &R);

/// One launch in the text, over all its callers and instantiations.
struct LaunchResult {
  Location Where;
  Status State = Status::Unanalyzed;
  std::string Reason;    ///< For Undecided and Unanalyzed.
  bool Inactive = false; ///< In a skipped `#if` or in a macro never used.
  /// Any other entry for the launch knows better, as when nothing in this unit
  /// calls or instantiates the code around it.
  bool Tentative = false;
  /// Of the worst call path: "(4, (rows + 7) / 8, 1)". Empty if never reached.
  std::string KernelName, Grid, Block, SharedBytes;
  /// What is only supposed, and without which it might not be Ok.
  std::vector<std::string> RestsOn;
  /// The other translation units that its status may depend on.
  std::vector<std::string> Files = {};
  /// Where its grid is written on the paths that are not certain to fail.
  std::vector<Location> GridsThatMayRun = {};
  Remedy WouldDecide = {};            ///< For Undecided.
  std::vector<Location> Kernels = {}; ///< Those that it was seen to launch.
  /// The axes of its grid, as "grid.y", that were not shown to keep their
  /// limit.
  std::vector<std::string> OpenAxes = {};
  RecordedLaunches Seen = {}; ///< In the traces.
};

/// What one path to a launch says of a site in a trace that may be that launch.
struct Sighting {
  unsigned Site = 0; ///< An index into Trace::Sites.
  Location Launch;   ///< As LaunchResult::Where.
  /// The recorded sizes that the path cannot have, as "grid.y of 12".
  std::vector<std::string> Impossible = {};
  /// How many of the calls on the path are in the recorded stack, less those
  /// that are not. It is far higher if the kernel is the very same.
  int Likeness = 0;
  /// Why the launch was refused, if it was and the path can tell.
  std::optional<Finding> Refusal = std::nullopt;
  /// What the refused sizes say of the inputs. May be empty.
  std::string SolvedInputs = "";
  /// Another path is as like the stack, and says otherwise of the inputs.
  bool HasRival = false;

  /// Keeps the better of its own explanation of the refusal and that of \p
  /// Other.
  void takeRefusal(const Sighting &Other);
};

/// How much work the rules did.
struct WorkDone {
  uint64_t PathsJudged = 0;
  /// Those that gave no finding, and no worse status than an earlier path to
  /// the same launch in the same file.
  uint64_t PathsInVain = 0;
  std::map<std::string, uint64_t> BudgetsReached = {}; ///< By their names.
};

/// All that is known of one or more translation units.
struct UnitResult {
  std::vector<Finding> Findings;
  std::vector<LaunchResult> Launches;
  /// The Assumption::key of each that named an input.
  std::vector<std::string> UsedAssumptions = {};
  WorkDone Work = {};
  std::vector<EntryLimits> Entries = {}; ///< See CheckOptions::ListsLimits.
  std::vector<Sighting> Sightings = {};  ///< See CheckOptions::Recorded.
};

/// The largest input that the witness of \p F needs, or 0.
int64_t largestInput(const Finding &F);

/// Whether \p F fails for inputs that it would not with the \p Threshold it
/// had.
bool failsForMore(const Finding &F, int64_t Threshold);

/// Removes each secondary finding whose line has one that is as severe, and
/// makes the others primary. It sorts them as finalize does.
void dropSecondary(std::vector<Finding> &Findings);

/// Sets FollowsAlike in \p Findings, which are in the order they were made in.
void markFollowers(llvm::MutableArrayRef<Finding> Findings);

/// Lets one warning stand for all that have its cause and its message. It comes
/// last, when no finding is left to silence or to drop.
void mergeAlike(std::vector<Finding> &Findings);

/// "certain", "likely", "possible" or "unlikely".
const char *likelihoodName(const Finding &F);

/// Why \p F is not likely, or "" if it is.
std::string reasonAgainst(const Finding &F);

/// The notes of \p F, and then the evidence that decides its likelihood.
std::vector<Note> notesOf(const Finding &F);

/// "manual", "unsafe" or "safe".
const char *safetyName(FixSafety Safety);

/// "can-fail".
const char *statusName(Status S);

/// Adds \p From to \p Into. Call finalize when all are added.
void append(UnitResult &Into, UnitResult From);

/// Leaves one entry a launch and one finding a fault, whatever the order of
/// the appends. Launches are sorted by place, and findings by urgency with the
/// secondary ones last.
void finalize(UnitResult &Result);

/// Adds to \p Result, which is finalized, what its Sightings show of
/// \p Recorded. Returns a note for each site that does not fit the source.
std::vector<Note> joinTrace(UnitResult &Result, const Trace &Recorded);

/// Whether each launch that fails or can fail has a finding that says why.
bool explainsEveryFailure(const UnitResult &Result);

} // namespace launchlint

#endif // LAUNCHLINT_RULES_FINDING_H
