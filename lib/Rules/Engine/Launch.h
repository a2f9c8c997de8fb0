//===- Launch.h - One launch on one GPU, and its limits ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_LAUNCH_H
#define LAUNCHLINT_LIB_RULES_ENGINE_LAUNCH_H

#include "Rule.h"
#include "Target.h"
#include "launchlint/Rules/Verdict.h"
#include <functional>

namespace launchlint {

class Problem;

/// One way in which a launch can be refused, or be wrong for its kernel. A rule
/// lists these, and leaves proving, witnesses and wording to Judge.
struct Limit {
  const char *Rule = nullptr; ///< Filled in from Rules.def.
  const Term *Broken = nullptr;
  const Term *Value = nullptr;
  const Term *Allowed = nullptr;
  LaunchPart About = LaunchPart::Other;
  llvm::SmallVector<const Quantity *, 3> Sources; ///< Of Value.

  // In these, {value} and {limit} stand for numbers, and {allows} for a profile
  // and the verb.
  std::string Subject; ///< "grid.y"
  std::string Is;      ///< "grid.y is {value}, {allows} {limit}"
  std::string Can;     ///< "grid.y exceeds {limit}"
  std::string Advice;
  std::vector<Note> Notes;

  /// Set if lib/Fix can do something about it.
  std::optional<OffendingSize::Kind> Mendable;

  /// Makes a sample keep this limit, given the value of Allowed.
  std::function<void(Sample &, int64_t)> Repair;

  /// False if code out of sight could lift the limit.
  bool MayBeError = true;
  /// It can give an error, but no warning: only inputs that count as an
  /// overflow reach it.
  bool ErrorsOnly = false;
  /// Why the limit cannot be checked, if it cannot. The rest is then unset.
  std::string Unknown;

  // The rest is for the limits that the kernel's body sets. Broken may have the
  // kernel's own symbols, and then holds of some thread.
  bool IsOfKernel = false;
  /// It is reported only if it can be broken while this holds. May be null.
  const Term *OnlyIf = nullptr;
  /// It is unlikely, for Reason, if it cannot be broken while Unless holds.
  struct {
    const Term *Unless = nullptr;
    const char *Reason = nullptr;
  } Unlikely;
  /// Adds to the finding what takes the solver, such as a fix.
  std::function<void(Problem &, const Assignment &Failing, Finding &)> Finish;

  bool grows() const { return IsOfKernel && hasTrait(Rule, Rule::Grows); }
};

using Terms3 = std::array<const Term *, 3>;

/// A fact with its terms bound to a target.
struct Launch {
  /// Path is true until bindPath, which is costly and which limits do not need.
  Launch(const LaunchFact &Fact, Target &On);
  void bindPath();

  const Term *constant(Int Value) const { return Terms.constant(Value); }
  /// Binds a condition that may repeat a part of the path.
  const Term *bindCondition(const Term *T) const {
    return On.bind(
        Settled.empty() ? T : substitute(Terms, T, Settled, Symbol::Foreign));
  }
  bool isLaunch() const { return Fact.Form != LaunchFact::SharedOptIn; }
  const Kernel *kernel() const {
    return Fact.Of ? &Fact.Of->Attributes : nullptr;
  }
  /// The kernel's name in quotes, or "the kernel".
  std::string kernelName() const;

  /// When the unsigned \p Axis was a negative number before its conversion.
  const Term *isNegative(const Term *Axis) const;
  /// A limit that is broken when \p Value is above \p Allowed.
  Limit atMost(const Term *Value, const Term *Allowed) const;
  /// The same for axis \p I of the grid or the block.
  Limit axisAtMost(LaunchPart About, unsigned I, Int Allowed) const;
  /// The same for the threads in a block.
  Limit threadsAtMost(Int Allowed) const;
  /// Whether a setting that \p T rests on could have been made in another file.
  bool maySetUnseen(const Term *T) const;

  const LaunchFact &Fact;
  Target &On;
  const Profile &GPU;
  TermFactory &Terms;
  Terms3 Grid, Block, Cluster;
  const Term *Threads, *Shared, *Path;
  const Term *KnownPath = nullptr; ///< See Reachability.

private:
  mutable Substitution Settled; ///< See freeTests.
};

/// Whether \p Size is the lesser of something and a number.
bool isClamped(const Term *Size);

constexpr const char *AxisLetters[] = {"x", "y", "z"};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_LAUNCH_H
