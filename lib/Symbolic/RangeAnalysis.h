//===- RangeAnalysis.h - Intervals under a condition ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_SYMBOLIC_RANGEANALYSIS_H
#define LAUNCHLINT_LIB_SYMBOLIC_RANGEANALYSIS_H

#include "Circuit.h"

namespace launchlint {

/// Bounds every wire of a circuit, given that its formula holds. Ranges flow up
/// from the operands and back down from the results, until they settle.
class RangeAnalysis {
public:
  using Wire = Circuit::Wire;

  /// \p Gates counts the gates that are evaluated, now and later.
  RangeAnalysis(const Circuit &C, uint64_t &Gates);

  /// Supposes too that \p W is within \p To.
  void assume(Wire W, Range To);

  /// Whether what is supposed was shown never to hold.
  bool isRefuted() const { return Refuted; }
  Range operator[](Wire W) const { return Ranges[W]; }

private:
  void narrow(Wire W, Range To);
  void narrowResult(Wire W);
  void narrowOperands(Wire W);
  void narrowComparison(const Circuit::Gate &G, bool Holds);
  Range difference(Wire A, Wire B) const;
  bool isAtMost(Wire A, Wire B, unsigned Depth = 0) const;

  const Circuit &C;
  uint64_t &Gates;
  std::vector<Range> Ranges;
  /// The pass in which each range last narrowed.
  std::vector<unsigned> Narrowed;
  unsigned Pass = 0;
  bool Changed = false;
  bool Refuted = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_SYMBOLIC_RANGEANALYSIS_H
