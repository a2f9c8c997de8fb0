//===- SiteTable.h - The launches in the text of a unit ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_SITETABLE_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_SITETABLE_H

#include "AST/Program.h"
#include "launchlint/Facts/UnitFacts.h"
#include <map>
#include <set>

namespace launchlint {

/// Keeps, for each launch in the text, how far its facts can be trusted to
/// cover it.
class SiteTable {
public:
  SiteTable(ParsedUnit &Unit, const Program &Prog);

  void noteReached(const LaunchFact &Fact);
  /// Whether a launch in \p Code, or in its lambdas, has a size that is opaque
  /// or was not evaluated.
  bool hasOpaqueSize(const clang::Decl *Code);
  /// Whether each launch in \p Code has a fact.
  bool areAllReached(const clang::Decl *Code);
  /// Notes why an entry point that leads to \p Code was given up, or left out
  /// some runs by a guess. Either may be None.
  void noteLimits(const clang::Decl *Code, Reason GivenUp, Reason Pruned);
  std::vector<LaunchSite> take();

private:
  LaunchSite &siteAt(clang::SourceLocation Token);

  ParsedUnit &Unit;
  const Program &Prog;
  std::map<Location, LaunchSite> Sites;
  llvm::DenseMap<clang::SourceLocation, LaunchSite *> ByToken;
  std::set<Location> Reached, WithOpaqueSize;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDING_SITETABLE_H
