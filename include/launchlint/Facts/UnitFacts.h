//===- UnitFacts.h - What the analysis of one file gives --------*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_UNITFACTS_H
#define LAUNCHLINT_FACTS_UNITFACTS_H

#include "launchlint/Facts/LaunchFact.h"
#include "launchlint/Facts/Summary.h"

namespace launchlint {

/// A launch in the text.
struct LaunchSite {
  Location Where;
  bool Parsed = false;
  bool Inactive = false;
  /// Why it was not parsed, or why its facts do not cover every path to it.
  std::string Gap;
  /// Why it may run even if no fact reaches it, or "".
  std::string Unproved = "";
};

/// The name by which other files may define a kernel, or set its attributes.
struct KernelLink {
  KernelFact *Fact;
  Signature Name;
  bool IsDefined;
};

/// All launches of one translation unit.
struct UnitFacts {
  TermFactory Terms;
  std::vector<LaunchSite> Sites;
  std::deque<LaunchFact> Launches;
  std::deque<KernelFact> Kernels;
  llvm::DenseMap<const Term *, DeviceQuery> Queries;
  /// Some kernel has bounds or a cluster, so an unknown one may have them too.
  bool HasKernelAttributes = false;
  /// The conditions under which loops make their first turns.
  llvm::DenseSet<const Term *> LoopTests;
  /// The sites that were seen to set up a graph node with no kernel.
  std::vector<Location> OtherNodes;

  /// The entry points that lead to the launches, as far as those depend on
  /// them. They have no Outcome.
  std::deque<FunctionSummary> Entries;
  std::vector<KernelLink> KernelLinks;
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_UNITFACTS_H
