//===- Linker.h - Joins launch facts to other files -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LINK_LINKER_H
#define LAUNCHLINT_LINK_LINKER_H

#include "launchlint/Facts/Summary.h"
#include <memory>

namespace launchlint {

/// Brings what other files compute to a launch, and the launch to its callers
/// in other files. It asks for a summary only when a launch depends on it.
class Linker {
public:
  /// A launch as one entry point leads to it.
  struct Context;

  struct Callers {
    std::vector<Context *> Contexts;
    /// For each, the earlier ones whose entry points it calls on its way.
    std::vector<std::vector<size_t>> Through;
    /// The entry point has callers in the program, and all of them are known.
    bool AreAll = false;
    /// It has some there, though perhaps none that could be followed.
    bool AreAny = false;
    /// No other file may hold a call that is not among Contexts.
    bool IsComplete = true;
    bool HasHiddenCall = false; ///< See Answer.
  };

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

  /// \p File is the unit that \p Facts and \p Links come from.
  Linker(llvm::StringRef File, LaunchFacts &Facts, UnitLinks &Links,
         OtherFiles &Program);
  ~Linker();

  Context &contextOf(const LaunchFact &Fact);

  /// The fact with its sizes resolved. That is enough to show that it is valid.
  const LaunchFact &withSizes(Context &C);
  /// The fact with the way to it resolved too. It is the same object as that of
  /// withSizes if that adds nothing.
  const LaunchFact &withGuards(Context &C);

  /// The same with all that the calls on the way need in order to return, which
  /// is worth the parse of their files only to confirm an error.
  const LaunchFact &withNeeds(Context &C);

  Dependence dependenceOf(Context &C);
  /// Whether the caller in \p C passes on its own inputs and no more, so that
  /// what holds for all inputs holds there too.
  bool onlyRenames(Context &C);

  Callers callersOf(Context &C);
  /// Has the callers of each of \p Contexts looked up side by side.
  void prefetchCallers(llvm::ArrayRef<Context *> Contexts);

private:
  struct Impl;
  std::unique_ptr<Impl> Self;
};

} // namespace launchlint

#endif // LAUNCHLINT_LINK_LINKER_H
