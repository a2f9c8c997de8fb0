//===- Target.h - The facts as they are on one GPU --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_TARGET_H
#define LAUNCHLINT_LIB_RULES_ENGINE_TARGET_H

#include "Rule.h"
#include "launchlint/Facts/UnitFacts.h"
#include "launchlint/Rules/Rules.h"
#include "launchlint/Symbolic/Overflow.h"
#include "launchlint/Symbolic/Solver.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

/// What all launches and profiles of a unit share.
struct CheckContext {
  CheckContext(UnitFacts &Facts, const CheckOptions &Options)
      : Facts(Facts), Options(Options), Terms(Facts.Terms), Overflow(Terms),
        Prover(Terms, Facts.Sites.size(), Options.Cache) {}

  bool isEnabled(const char *Rule) const { return Options.Rules.count(Rule); }
  bool isAnyEnabled(Rule::Trait T) const {
    return llvm::any_of(rules(), [&](const Rule &R) {
      return (R.Traits & T) && isEnabled(R.Name);
    });
  }

  UnitFacts &Facts;
  const CheckOptions &Options;
  TermFactory &Terms;
  OverflowModel Overflow;
  Solver Prover;
  /// Profiles that bound an answer alike share its symbol, and so their proofs.
  std::map<std::tuple<unsigned, Int, Int>, const Term *> Bounded;
  /// The value that a warning may suppose of a bounded symbol.
  Assignment Likely;
  std::set<std::string> UsedAssumptions; ///< See UnitResult.
  /// Whether small positive sizes can meet each condition. Paths share most.
  llvm::DenseMap<const Term *, bool> OrdinaryConditions;
};

/// Answers the device queries in terms from one profile. An answer that the
/// profile only bounds stays a symbol of kind Device.
class Target {
public:
  Target(CheckContext &Context, const Profile &GPU);

  /// Answers the questions that have been asked since it last did.
  void update();
  const Term *bind(const Term *T) {
    return substitute(Context.Terms, T, Answers, Symbol::Device);
  }
  const Term *staticShared(const KernelFact *K);
  const Term *smCount();
  std::optional<KernelResources> resources(const KernelFact *K) const;

  CheckContext &Context;
  const Profile &GPU;
  /// A memo for Inputs, since paths share most of their divisions.
  llvm::DenseMap<const Term *, bool> TrapsAtOne;
  /// A place where the unit keeps a grid within its limit.
  struct GridGuard {
    Location Where;
    bool IsClamp; ///< Or else a check.
  };
  /// A memo of those, by the name of the input.
  std::optional<llvm::StringMap<GridGuard>> GridGuards;

private:
  const Term *answer(const Term *Question, const DeviceQuery &Q);
  const Term *bounded(const Term *Question, Range R,
                      std::optional<Int> Likely = std::nullopt);
  const Term *residentBlocks(const Term *Question, const DeviceQuery &Q);
  const Term *blockFits(const Term *Question, const DeviceQuery &Q);
  const Term *initialSharedLimit(const Term *Question, const DeviceQuery &Q);

  Substitution Answers;
  llvm::DenseMap<const KernelFact *, const Term *> StaticSizes;
  const Term *SMs = nullptr;
  size_t Answered = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_TARGET_H
