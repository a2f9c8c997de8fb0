//===- Supposition.h - Ordinary values for what is opaque -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_SUPPOSITION_H
#define LAUNCHLINT_LIB_RULES_ENGINE_SUPPOSITION_H

#include "Launch.h"
#include "launchlint/Rules/Verdict.h"
#include "llvm/ADT/MapVector.h"

namespace launchlint {

/// A launch with each opaque value of its sizes replaced by what it ordinarily
/// is. So an unknown lowers the rank of a finding, and does not end the search.
class Supposition {
public:
  /// With \p HasWideElements, a type out of sight is as wide as a number gets.
  /// With \p HasArguments, the sizes that the kernel is given are supposed too.
  Supposition(TermFactory &Terms, const LaunchFact &Known, bool HasWideElements,
              bool HasArguments = false);

  /// Whether the size of a type out of sight bears on the shared memory.
  bool measuresElements() const;

  const LaunchFact &fact() const { return Fact; }
  /// What the launch being valid would rest on. Empty if that shows nothing.
  std::vector<std::string> groundsForOk() const;
  /// Lowers \p F, a fault of `fact()`, and says what it supposes. Returns false
  /// if it supposes too much to be worth a word.
  bool qualify(Fault &F) const;

private:
  /// What an opaque value is taken for.
  enum class Part {
    Extent,   ///< A size, since it was read from the caller's data.
    Presumed, ///< See Symbol::Presumed.
    Pinned,   ///< The one value with which the launch is reached.
    Capped,   ///< A size, since the code itself bounds it.
    Amount,   ///< A size, since it is named as one or cut into tiles.
    Choice,   ///< Anything, since it only chooses among sizes.
    Test,     ///< The same, but it has looked at them, and so stays opaque.
    Element,  ///< The bytes of a number.
    Factor,   ///< A tile or the side of a block.
  };

  void noteBound(const Term *Test, llvm::ArrayRef<const Term *> Sizes);
  void noteUses(const Term *Size);
  void noteOffsets(TermSet &Opaque);
  Part partOf(const Term *S) const;
  const Term *standIn(const Term *S, Part As);
  const Term *replace(const Term *T);
  void addSymbolsOf(const Term *Size, TermSet &Into) const;

  TermFactory &Terms;
  const LaunchFact &Known;
  const Range ElementBytes;
  LaunchFact Fact;
  TermSet Operands, Capped, Divided, InOffsets;
  llvm::SmallMapVector<const Term *, Part, 4> Parts;
  Substitution Pinned, StandIns;
};

/// Holds a finding at `possible`, since it needs all of \p Clauses to be true.
Evidence supposing(std::vector<std::string> Clauses);
/// The clause that the opaque \p Test does not keep a witness from the launch.
std::string letsPass(const Symbol &Test, const LaunchFact &Fact);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_SUPPOSITION_H
