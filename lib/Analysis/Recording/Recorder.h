//===- Recorder.h - Turns the state at a launch into a fact -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_RECORDER_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_RECORDER_H

#include "Engine/Component.h"
#include "LaunchRequest.h"
#include "launchlint/Facts/UnitFacts.h"
#include <map>

namespace launchlint {

class Recorder : Component {
public:
  Recorder(Engine &E, UnitFacts &Facts) : Component(E), Facts(Facts) {}

  void launch(const LaunchRequest &R);
  /// Records a request for \p Bytes of shared memory, and returns its place.
  Location optIn(const KernelFact *K, bool OneOfSeveral, Value Bytes,
                 clang::SourceLocation Site, const Term *When);
  void noteLoopTest(const Term *Holds) { Facts.LoopTests.insert(Holds); }
  size_t count() const { return Facts.Launches.size(); }
  /// The facts from each of \p Starts on are those of one type among several.
  /// The caller may never pass a type, so what is not so for all supports no
  /// error.
  void markAlternatives(llvm::ArrayRef<size_t> Starts);
  void errorIsRead();
  void comparison(clang::SourceLocation Where, const Term *Condition,
                  const Term *Checked, const Term *Limit);

  /// The number \p V as it is at \p Site, with its trail.
  Quantity quantity(Value V, Arithmetic Type);
  Argument argument(const clang::Expr *Written);
  /// The comments in the functions that are running.
  std::vector<AssumeComment> assumptions();
  /// How the code that is running now is reached, if it is on \p Path.
  Reachability reachability(const Term *Path);
  Location locate(clang::SourceLocation Loc);

private:
  struct Comparison {
    clang::SourceLocation Where;
    const Term *Condition, *Checked, *Limit;
  };

  void record(const LaunchRequest &R, Value Kernel, const Term *When,
              bool OneOfSeveral);
  std::vector<const void *> identity(const LaunchRequest &R, Value Kernel,
                                     const Term *When);
  LaunchFact &beginFact(clang::SourceLocation Site, const Term *When);
  void place(LaunchFact &Fact, const LaunchRequest &R);
  void addUsualCase(LaunchFact &Fact, Value Kernel);
  void addSuppositions(LaunchFact &Fact);
  const Term *earlierLaunchesSucceeded(const LaunchFact &Fact);
  void addArguments(LaunchFact &Fact, const LaunchRequest &R);

  UnitFacts &Facts;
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
