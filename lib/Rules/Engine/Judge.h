//===- Judge.h - Decides one launch on one GPU ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_JUDGE_H
#define LAUNCHLINT_LIB_RULES_ENGINE_JUDGE_H

#include "PriorResults.h"

namespace launchlint {

/// The ways in which \p L can be refused, by all rules.
std::vector<Limit> limitsOf(const Launch &L);

/// Shows that no limit of \p Fact can break, that one always does, or that some
/// input breaks one. What cannot add to \p Prior is not looked into.
/// \p AllDimensions checks the dimensions whichever rules are enabled.
Verdict judge(const LaunchFact &Fact, Target &On, PriorResults Prior,
              bool AllDimensions);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_JUDGE_H
