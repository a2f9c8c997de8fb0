//===- Rewriter.h - Replaces the symbols of a launch ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_REWRITER_H
#define LAUNCHLINT_LIB_LINK_REWRITER_H

#include "launchlint/Facts/UnitFacts.h"
#include <functional>

namespace launchlint {

/// Puts quantities in the place of symbols, and carries over what is known of
/// them: their trails, who tests them, and whether they are guesses.
class Rewriter {
public:
  using Replacer = std::function<std::optional<Quantity>(const Term *Symbol)>;

  /// \p Replace is asked once about each symbol.
  Rewriter(UnitFacts &Facts, Replacer Replace)
      : Facts(Facts), Terms(Facts.Terms), Replace(std::move(Replace)) {}

  /// Makes the symbols that are not replaced anew, as each call of a function
  /// has its own. \p Renumber gives their families.
  void copySymbols(std::function<unsigned(unsigned)> Renumber) {
    this->Renumber = std::move(Renumber);
  }

  /// \p T may be null.
  const Term *term(const Term *T);
  Quantity quantity(Quantity Q);
  /// Rewrites the condition \p Known, and leaves out what then rests on a
  /// guess.
  const Term *knownPart(const Term *Known);
  void rewrite(LaunchFact &Fact);

private:
  const Term *symbol(const Term *S);
  /// The constraints on those symbols of \p Roots that are replaced.
  const Term *constraintsIn(llvm::ArrayRef<const Term *> Roots);

  UnitFacts &Facts;
  TermFactory &Terms;
  Replacer Replace;
  std::function<unsigned(unsigned)> Renumber;
  Substitution Rewritten;
  llvm::DenseMap<const Term *, Quantity> Replaced;
};

/// Adds to \p Into all that is known of \p From, which it is computed from.
void absorb(Quantity &Into, const Quantity &From);

/// The terms that the limits of \p Fact are made of.
llvm::SmallVector<const Term *, 12> sizesOf(const LaunchFact &Fact);

/// Whether \p T is too much to bring into a launch.
bool isTooLarge(const Term *T);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_REWRITER_H
