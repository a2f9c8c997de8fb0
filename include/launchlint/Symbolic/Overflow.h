//===- Overflow.h - Arithmetic that does not overflow -----------*- C++ -*-===//

#ifndef LAUNCHLINT_SYMBOLIC_OVERFLOW_H
#define LAUNCHLINT_SYMBOLIC_OVERFLOW_H

#include "launchlint/Symbolic/Term.h"

namespace launchlint {

/// Splits a term into its value when nothing overflows, and the condition that
/// nothing does. The solver is far quicker on these than on modular arithmetic.
///
/// A negative number that becomes unsigned is no overflow: it is how a small
/// input makes a bad launch, and how `-n % 32` is meant to work. Nor is the
/// conversion to a type narrower than int, which ordinary sizes exceed.
class OverflowModel {
public:
  /// With \p CountsNarrowing, that conversion is an overflow all the same.
  explicit OverflowModel(TermFactory &Terms, bool CountsNarrowing = false)
      : Terms(Terms), CountsNarrowing(CountsNarrowing) {}

  /// Equals \p T wherever fits(T) holds.
  const Term *ideal(const Term *T) { return split(T).Ideal; }

  /// Nothing that \p T evaluates overflows, narrows or divides by zero.
  const Term *fits(const Term *T) { return split(T).Fits; }

  /// \p T is true, and evaluates without overflow.
  const Term *holds(const Term *T) { return Terms.both(fits(T), ideal(T)); }

private:
  struct Parts {
    const Term *Ideal;
    const Term *Fits;
  };

  Parts split(const Term *T);

  TermFactory &Terms;
  const bool CountsNarrowing;
  llvm::DenseMap<const Term *, Parts> Memo;
};

} // namespace launchlint

#endif // LAUNCHLINT_SYMBOLIC_OVERFLOW_H
