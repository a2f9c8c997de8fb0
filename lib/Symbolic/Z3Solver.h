//===- Z3Solver.h - Hands a formula to Z3 -----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_SYMBOLIC_Z3SOLVER_H
#define LAUNCHLINT_LIB_SYMBOLIC_Z3SOLVER_H

#include "RangeAnalysis.h"
#include "launchlint/Symbolic/Solver.h"
#include <map>

namespace z3 {
class context; // NOLINT(readability-identifier-naming)
} // namespace z3

namespace launchlint {

class Z3Solver {
public:
  /// \p Work is charged with what each call costs, in gates.
  explicit Z3Solver(uint64_t &Work);
  ~Z3Solver();

  /// A refutation is sound. A solution still has to be checked, since Z3 sees
  /// no more of some operations than the bounds that \p Ranges gives them.
  Solution solve(const Circuit &C, const RangeAnalysis &Ranges);

private:
  /// A solution, with the values in the order of the circuit's symbols.
  using Answer = std::pair<Solution::Answer, std::vector<Int>>;

  Answer ask(const Circuit &C, const RangeAnalysis &Ranges);

  uint64_t &Work;
  std::unique_ptr<z3::context> Context;
  /// The instantiations of a template ask the same of different symbols.
  std::map<std::vector<Int>, Answer> ByShape;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_SYMBOLIC_Z3SOLVER_H
