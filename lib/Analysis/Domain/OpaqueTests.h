//===- OpaqueTests.h - Which values code out of sight has looked at -------===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_OPAQUETESTS_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_OPAQUETESTS_H

#include "Memory.h"
#include "launchlint/Facts/UnitFacts.h"
#include "llvm/ADT/BitVector.h"

namespace launchlint {

/// After `if (fits(threads))`, a finding about `threads` may be false, though
/// the path shows no more than a test of some opaque value. This remembers what
/// each opaque value was made from. It goes by trails as well as by symbols,
/// since a constant has no symbol.
class OpaqueTests {
public:
  OpaqueTests(ValueFactory &Values, Memory &Mem) : Values(Values), Mem(Mem) {}

  /// Notes that the symbols of \p Family may depend on \p V. With \p Deep, they
  /// may also depend on the sizes in unknown objects that V leads to.
  void add(unsigned Family, Value V, bool Deep = false);

  /// Notes that the symbols of \p Family may depend on all that those of the
  /// opaque \p V do.
  void inherit(unsigned Family, Value V);

  /// A comparison with an opaque number is an opaque test of the other side.
  void noteComparison(Value A, Value B);

  /// Fills in Q.TestedBy and Q.Guessed for a quantity with the trail \p Trail.
  void annotate(Quantity &Q, const Step *Trail);

  /// Calls \p Visit on the nearest steps of \p Trail, nearest first. With
  /// \p Holders, that takes in the trails of objects that a value was read
  /// from.
  void forEachStep(const Step *Trail, bool Holders,
                   llvm::function_ref<void(const Step &)> Visit);

private:
  void addNumber(unsigned Family, Value V);
  void add(unsigned Family, unsigned &List);

  ValueFactory &Values;
  Memory &Mem;
  /// The families that may depend on a term or a step. The first list stays
  /// empty.
  std::deque<llvm::SmallVector<unsigned, 4>> Lists{1};
  llvm::DenseMap<const Term *, unsigned> Testers; ///< As indices into Lists.
  /// The families that inherit from each.
  llvm::DenseMap<unsigned, llvm::SmallVector<unsigned, 2>> Heirs;
  /// By family. Clear between calls of `annotate`.
  llvm::BitVector IsCollected;
  unsigned Walks = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_OPAQUETESTS_H
