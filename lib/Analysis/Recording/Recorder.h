//===- Recorder.h - Turns the state at a launch into a fact -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_RECORDER_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_RECORDER_H

#include "Export/ExternalCalls.h"
#include "KernelSettings.h"
#include "LaunchRequest.h"
#include "WorkRecorder.h"
#include "launchlint/Facts/UnitFacts.h"
#include <map>

namespace launchlint {

struct RecorderNeeds {
  ExternalCalls &Outside;
  KernelSettings &Settings;
  WorkRecorder &RecordWork;
};

/// Turns the state at each launch and opt-in request into a LaunchFact. It
/// records no launch while the flow is quiet, or the entry point is summarised.
class Recorder : Component<WalkState, RecorderNeeds> {
public:
  using Component::Component;

  void launch(const LaunchRequest &R);
  /// Requests \p Bytes of dynamic shared memory. Returns when that is granted.
  const Term *optIn(Value Kernel, Value Bytes, clang::SourceLocation Site);
  size_t count() const { return Facts.Launches.size(); }
  /// The facts from each of \p Starts on are those of one type among several.
  /// The caller may never pass a type, so what is not so for all supports no
  /// error.
  void markAlternatives(llvm::ArrayRef<size_t> Starts);
  void errorIsRead();
  void comparison(clang::SourceLocation Where, const Term *Condition,
                  const Term *Checked, const Term *Limit);

private:
  struct Comparison {
    clang::SourceLocation Where;
    const Term *Condition, *Checked, *Limit;
  };

  void record(const LaunchRequest &R, Value Kernel, const Term *When);
  std::vector<const void *> identity(const LaunchRequest &R, Value Kernel,
                                     const Term *When);
  Location recordOptIn(const KernelFact *K, bool OneOfSeveral, Value Bytes,
                       clang::SourceLocation Site, const Term *When);
  LaunchFact &beginFact(clang::SourceLocation Site, const Term *When);
  void place(LaunchFact &Fact, const LaunchRequest &R);
  void addUsualCase(LaunchFact &Fact, Value Kernel);
  void addSuppositions(LaunchFact &Fact);
  const Term *earlierLaunchesSucceeded(const LaunchFact &Fact);
  void addArguments(LaunchFact &Fact, const LaunchRequest &R);

  UnitFacts &Facts = E.Facts;
  /// The latest fact for each launch, call stack and configuration.
  std::map<std::vector<const void *>, std::pair<LaunchFact *, PathCondition>>
      Latest;
  std::vector<std::pair<LaunchFact *, PathCondition>> Unread;
  std::vector<const LaunchFact *> Checked; ///< Those that were read in turn.
  std::vector<Comparison> Comparisons;
  std::shared_ptr<const EntryPoint> Start;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDING_RECORDER_H
