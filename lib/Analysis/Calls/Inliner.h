//===- Inliner.h - Follows calls into their bodies --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_INLINER_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_INLINER_H

#include "Engine/Destructors.h"
#include <map>

namespace launchlint {

struct InlinerNeeds {
  Destructors &Dtors;
};

/// Evaluates the callee's body in the caller's state.
class Inliner : Component<Evaluator, InlinerNeeds> {
public:
  using Component::Component;

  /// Returns nothing if there is no body, or if it is too costly to follow.
  std::optional<Operand> call(const Invocation &Call);
  /// Runs the body whatever it costs.
  Operand enter(const Invocation &Call);

private:
  bool shouldFollow(const Invocation &Call);
  std::optional<Operand> follow(const Invocation &Call);
  void bindParameters(const Invocation &Call);
  void bindTemplateArguments(const Invocation &Call, Scope &Into);

  /// The results of costly helpers that had no effects, by callee and
  /// arguments.
  std::map<std::vector<const void *>, Value> PureResults;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_INLINER_H
