//===- CallerEvidence.h - Weighs a launch against its callers ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_CALLEREVIDENCE_H
#define LAUNCHLINT_LIB_RULES_ENGINE_CALLEREVIDENCE_H

#include "launchlint/Facts/UnitFacts.h"
#include "launchlint/Rules/Checker.h"
#include <functional>

namespace launchlint {

/// A launch is judged with its entry point's parameters as inputs, again at
/// each caller, and at theirs. The outermost of those paths decide its status.
/// An inner one stands for callers outside the repository, so its warning is
/// dropped if an outermost path has the same one, and is unlikely if none of
/// them can bring it about.
class CallerEvidence {
public:
  /// Takes the verdict that a path is left with.
  using Sink = std::function<void(const LaunchFact &, Verdict)>;

  CallerEvidence(llvm::ArrayRef<LaunchSite> Sites, Sink Keep);

  void add(JudgedPath P);
  /// Passes on the inner paths, now that the outermost are all known.
  void settle();

private:
  /// What the outermost paths to one launch have shown.
  struct Outermost {
    std::set<llvm::StringRef> OpenRules;
    /// See Verdict::OpenAxes. "" stands for all.
    std::set<std::string> OpenAxes;
    /// The rule with its axis, and the line, of each finding that is shown,
    /// and the entry points that lead to it.
    std::map<std::pair<std::string, unsigned>, std::set<Location>> Reported;
    bool Exist = false;
    bool HasNonTestCaller = false;
    bool AllStartAtMain = true;

    bool isOpen(const Finding &F) const {
      return OpenRules.count(F.Rule) &&
             (F.Axis.empty() || OpenAxes.count("") || OpenAxes.count(F.Axis));
    }
  };

  void addForwarder(JudgedPath P);
  void addOutermost(JudgedPath P);
  void addInner(JudgedPath P);

  Sink Keep;
  std::map<Location, Outermost> BySite;
  std::vector<JudgedPath> Inner;
  std::deque<LaunchFact> Forwarders;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_CALLEREVIDENCE_H
