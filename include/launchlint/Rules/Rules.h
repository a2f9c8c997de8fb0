//===- Rules.h - From launch facts to findings ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_RULES_H
#define LAUNCHLINT_RULES_RULES_H

#include "launchlint/Device/Profile.h"
#include "launchlint/Rules/Assumption.h"
#include "launchlint/Rules/Finding.h"
#include "launchlint/Rules/ResourceUsage.h"
#include <memory>
#include <set>

namespace launchlint {

class DiskCache;

struct RuleInfo {
  const char *Name; ///< Its page is docs/rules/<Name>.md.
  const char *Summary;
  bool OnByDefault;
};

llvm::ArrayRef<RuleInfo> allRules();

/// Whether the limit of the rule \p Name differs from one GPU to another.
bool dependsOnGPU(llvm::StringRef Name);

struct CheckOptions {
  std::vector<const Profile *> Profiles; ///< At least one.
  std::set<std::string> Rules;           ///< The enabled ones.
  std::vector<Assumption> Assumptions;
  std::shared_ptr<const ResourceUsage> Resources; ///< May be null.
  std::optional<int64_t> SMCount;
  bool ListsLimits = false; ///< Whether to fill in UnitResult::Entries.
  /// Whether a witness must stand for so little data that a test can run it.
  bool WantsRunnableWitness = false;
  /// The traces to compare the launches with. May be null.
  std::shared_ptr<const Trace> Recorded;
  /// For the solver's answers. It changes no result, and may be null.
  const DiskCache *Cache = nullptr;
};

/// Whether an enabled rule has a use for AnalysisOptions::ReadsKernels.
bool needsKernelBodies(const CheckOptions &Options);

} // namespace launchlint

#endif // LAUNCHLINT_RULES_RULES_H
