//===- Rule.h - How the engine sees a rule ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_RULE_H
#define LAUNCHLINT_LIB_RULES_ENGINE_RULE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace launchlint {

class BoundKernel;
struct Finding;
struct Launch;
struct LaunchFact;
struct LaunchSite;
struct Limit;
struct PriorResults;
class Problem;
struct Verdict;

/// Lists the ways in which CUDA refuses a launch. The engine does the proving,
/// the witnesses and the wording. A refusal is a fact whether or not its rule
/// is enabled, so these limits shape the witnesses of every rule.
using LimitCheckFn = void(const Launch &L, std::vector<Limit> &Limits);

/// Lists the ways in which a launch can run and be wrong for its kernel. These
/// give a warning or nothing, and never make a launch undecided.
using KernelCheckFn = void(BoundKernel &K, std::vector<Limit> &Limits);

/// Adds to the verdict on one path and one GPU, unless that is an error. It
/// runs only if its rule is enabled, and suits advice on a launch that CUDA
/// accepts.
using PathCheckFn = void(Problem &P, const PriorResults &Prior, Verdict &V);

/// Gives the verdict on a fact over all GPUs, with the dimensions checked
/// whichever rules are enabled.
using JudgeFn = const std::function<Verdict(const LaunchFact &)> &;

/// Sets \p V and returns true to take over the verdict on a fact.
using FactCheckFn = bool(const LaunchFact &Fact, JudgeFn Judge, Verdict &V);

/// Looks at all the reachable facts of a unit together.
using UnitCheckFn = void(llvm::ArrayRef<const LaunchFact *> Reachable,
                         llvm::ArrayRef<LaunchSite> Sites,
                         std::vector<Finding> &Findings);

/// A row of Rules.def.
struct Rule {
  enum Trait : unsigned {
    None = 0,
    /// It is about the grid and the block alone, whatever the kernel.
    Dimension = 1 << 0,
    /// Small inputs break it.
    TooSmall = 1 << 1,
    /// A grid or a block breaks it by being too large.
    TooLarge = 1 << 2,
    /// Each axis that breaks it gets a finding of its own.
    PerAxis = 1 << 3,
    /// Its findings point at the opt-in requests, so those get no finding of
    /// their own.
    CitesOptIn = 1 << 4,
    /// It has a use for paths to a launch that is already undecided.
    NeedsEveryPath = 1 << 5,
    /// It tries sizes of 0, so none may be supposed to be 1 or more.
    TriesEmpty = 1 << 6,
    /// It finds sizes in the wrong places, which explains any other fault.
    Misplaces = 1 << 7,
    /// It takes billions of elements to break it. A size may then go past
    /// MaxSize, and the least witness is of no use.
    Grows = 1 << 8,
    /// Its limit differs from one GPU to another.
    DependsOnGPU = 1 << 9,
  };

  /// The rule's function if it is an \p Fn, or null.
  template <typename Fn> Fn *as() const {
    Fn *const *Found = std::get_if<Fn *>(&Check);
    return Found ? *Found : nullptr;
  }

  const char *Name;
  unsigned Traits;
  std::variant<LimitCheckFn *, PathCheckFn *, FactCheckFn *, KernelCheckFn *,
               UnitCheckFn *>
      Check;
};

llvm::ArrayRef<Rule> rules();

bool hasTrait(llvm::StringRef RuleName, Rule::Trait T);

#define RULE(KIND, NAME, FUNCTION, ON, TRAITS, SUMMARY) KIND FUNCTION;
#include "Rules.def"

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_RULE_H
