//===- Linker.h - Fills other files into a launch ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_LINKER_H
#define LAUNCHLINT_LIB_LINK_LINKER_H

#include "KernelLinker.h"

namespace launchlint {

/// A launch as one entry point leads to it: a fact of the unit itself, or a
/// call in another file that leads to one.
struct LaunchPath {
  const LaunchFact *Own = nullptr;
  /// If there is no Own: the call numbered Call in Caller starts Callee.
  LaunchPath *Callee = nullptr;
  FunctionSummary *Caller = nullptr;
  SummaryIndex Call = NoIndex;

  FunctionSummary &entry() const { return Own ? *Own->From.Entry : *Caller; }

  /// What the Linker has made of it, by Linker::Depth. In the first, the fields
  /// of the entry point's objects are still left for a caller to fill in.
  std::array<const LaunchFact *, 2> ForCallers = {}, Resolved = {};
};

/// Replaces the unknowns of a launch by what callees return, what callers pass
/// and what writers store. It asks for a summary only when one is needed.
class Linker {
public:
  /// How the sizes of a launch depend on the caller of its entry point.
  enum class Dependence {
    None,
    /// Through the size of a container that too many files use to follow.
    FreeSize,
    /// Through getters, or fields that their class sets, which few callers
    /// know.
    Indirect,
    Direct,
  };

  /// \p File is the unit that \p Facts come from.
  Linker(llvm::StringRef File, UnitFacts &Facts, SummaryTable &Table)
      : Facts(Facts), Table(Table), Values(Facts, Table),
        Kernels(File, Facts, Table, Values) {}

  // Each of these three resolves more than the last, and may cost more parses.
  // One that adds nothing returns the same object.

  /// With its sizes resolved. That is enough to show that a launch is valid.
  const LaunchFact &withSizes(LaunchPath &P);
  /// With the tests on the way resolved too, which a warning must survive.
  const LaunchFact &withGuards(LaunchPath &P) { return resolved(P, Guards); }
  /// With all that the calls on the way need in order to return, which an error
  /// must survive.
  const LaunchFact &withCalleePreconditions(LaunchPath &P);

  Dependence dependenceOf(LaunchPath &P);
  /// Whether the caller in \p P passes on its own inputs and no more, so that
  /// what holds for all inputs holds there too.
  bool onlyRenames(LaunchPath &P);

private:
  enum Depth { Sizes, Guards };
  using ResolveFn = std::optional<Quantity> (Resolver::*)(const Term *);

  const LaunchFact &forCallers(LaunchPath &P, Depth D);
  const LaunchFact &resolved(LaunchPath &P, Depth D);
  const LaunchFact *replace(const LaunchFact *Fact, Depth D, ResolveFn Resolve);
  const LaunchFact *addChecksOfCallees(const LaunchFact *Fact);
  const Term *preconditionsOf(LaunchPath &P);
  /// Rewrites the terms of P.Callee into those of P.Caller.
  Rewriter &argumentsOf(LaunchPath &P);
  const LaunchFact &keep(LaunchFact Fact);

  UnitFacts &Facts;
  SummaryTable &Table;
  Resolver Values;
  KernelLinker Kernels;
  std::deque<LaunchFact> Made;
  /// Terms with nothing for `resolve`, and for `resolveField`, to replace.
  std::array<llvm::DenseSet<const Term *>, 2> Final;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_LINKER_H
