//===- Z3Solver.h - Hands a formula to Z3 -----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_SYMBOLIC_Z3SOLVER_H
#define LAUNCHLINT_LIB_SYMBOLIC_Z3SOLVER_H

#include "RangeAnalysis.h"
#include "launchlint/Symbolic/Solver.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

class Z3Solver {
public:
  /// \p Work is charged with what each call costs, in gates. \p Cache may be
  /// null.
  Z3Solver(uint64_t &Work, const DiskCache *Cache) : Work(Work), Cache(Cache) {}

  /// A refutation is sound. A solution still has to be checked, since Z3 sees
  /// no more of some operations than the bounds that \p Ranges gives them.
  Solution solve(const Circuit &C, const RangeAnalysis &Ranges);

private:
  /// A solution, with the values in the order of the circuit's symbols.
  using Answer = std::pair<Solution::Answer, std::vector<Int>>;

  static Answer ask(const Circuit &C, const RangeAnalysis &Ranges);
  Answer recallOrAsk(llvm::StringRef Shape, const Circuit &C,
                     const RangeAnalysis &Ranges) const;

  uint64_t &Work;
  const DiskCache *Cache;
  /// The instantiations of a template ask the same of different symbols.
  llvm::StringMap<Answer> ByShape;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_SYMBOLIC_Z3SOLVER_H
