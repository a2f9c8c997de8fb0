//===- Inputs.h - The unknowns of a launch and their ranges -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_INPUTS_H
#define LAUNCHLINT_LIB_RULES_ENGINE_INPUTS_H

#include "Launch.h"

namespace launchlint {

/// The largest size that an input is taken to have.
constexpr Int MaxSize = INT32_MAX;
/// The same for a rule that Grows: more elements than any GPU holds.
constexpr Int MaxGrownSize = Int(1) << 38;

/// The symbols that \p T computes with, as against those it only tests.
TermSet operandSymbols(const Term *T);

/// The symbols of \p T that are of \p Kind.
TermSet symbolsOfKind(const Term *T, Symbol::Kind Kind);

/// The conditions of \p Formula that bear on \p Seed, directly or through
/// others.
const Term *connectedTo(TermFactory &Terms, const Term *Formula,
                        const Term *Seed);

/// The input that \p Axis covers in tiles of a fixed size, or null.
const Term *coveredBy(const Term *Axis);

/// The comparison on the way to \p Fact that keeps \p Input to at most \p Most,
/// or else the last one of that input. May be invalid.
Location placeOfCheck(const LaunchFact &Fact, const Term *Input, Int Most);

/// Gives each input of \p T that can be a size the same \p Value.
Assignment allAt(const Term *T, Int Value);

/// Sorts the symbols of a launch by the part that they play.
class Inputs {
public:
  Inputs(const Launch &L, llvm::ArrayRef<Limit> Limits);

  /// Each size is within \p R, as far as its type lets it be.
  const Term *sizesWithin(Range R, const Term *Except = nullptr) const;
  /// Whether the code or the user expects the size \p S to be \p Value, which
  /// is less than 1.
  bool isExpected(const Term *S, Int Value) const {
    auto It = Expected.find(S);
    return It != Expected.end() && It->second == Value;
  }

  Int Largest = MaxSize; ///< Of a size.
  TermSet Symbols;
  /// The inputs that a dimension is computed from. The others only choose.
  TermSet Sizes;
  /// The opaque symbols that reaching the launch depends on.
  llvm::SmallVector<const Term *> OpaqueInPath;
  /// Those of them in a test of nothing but what earlier calls may have stored.
  llvm::SmallVector<const Symbol *, 2> PersistentTests;
  /// What is known of the symbols, and what the user assumes of them.
  const Term *Given;
  const Term *Known; ///< The former alone.
  struct Stated {
    const Term *Holds;
    std::string Text;
    Location Where; ///< Of its comment, if it is one.
  };
  llvm::SmallVector<Stated, 0> Assumed; ///< The latter.
  /// The inputs that are no sizes have values that a person would pass.
  const Term *Plausible;
  /// Each size is from 1 to Largest, or has a lower value that the code
  /// expects. Each enum is within its enumerators.
  const Term *InRange;

private:
  void findExpectedValues();
  /// \p S is within \p R, or has a value that the code expects.
  const Term *withinOrExpected(const Term *S, Range R) const;
  void assume(const Assumption &A);

  const Launch &L;
  /// For an input that the code itself tests for 0 or less, such a value.
  llvm::SmallDenseMap<const Term *, Int, 2> Expected;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_INPUTS_H
