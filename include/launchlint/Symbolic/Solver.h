//===- Solver.h - Finds values that satisfy a formula -----------*- C++ -*-===//

#ifndef LAUNCHLINT_SYMBOLIC_SOLVER_H
#define LAUNCHLINT_SYMBOLIC_SOLVER_H

#include "launchlint/Symbolic/Term.h"
#include <memory>

namespace launchlint {

class Circuit;
class DiskCache;
class RangeAnalysis;
class Valuation;
class Z3Solver;

struct Solution {
  enum Answer { Unsatisfiable, Satisfiable, Unknown };

  Answer Result = Unknown;
  Assignment Values; ///< Checked by evaluating the formula with them.

  bool exists() const { return Result == Satisfiable; }
  bool isRefuted() const { return Result == Unsatisfiable; }
};

/// Ranges first, then a search, and Z3 last. Work is counted and not timed, so
/// the answers are the same on every machine.
class Solver {
public:
  /// The budget for all work grows with \p Launches. Z3's answers are shared
  /// through \p Cache, which may be null.
  explicit Solver(TermFactory &Terms, unsigned Launches = 0,
                  const DiskCache *Cache = nullptr);
  ~Solver();

  Solution solve(const Term *Formula);

  /// Whether a short search, with no proof, finds values for \p Formula. It
  /// starts from small values, and from a large one for each of \p Sizes.
  bool probe(const Term *Formula, llvm::ArrayRef<const Term *> Sizes);

  /// Whether ranges alone show that \p Formula never holds.
  bool isRefutedByRanges(const Term *Formula);

  /// Bounds \p Symbol, given that \p Formula holds.
  Range rangeOf(const Term *Symbol, const Term *Formula);

  /// The solution in which the first symbol of \p Order is least, then the
  /// second, and so on, as far as the budget lets that be found. The symbols of
  /// \p Others are then made small, with no attempt at the least.
  Solution smallest(const Term *Formula, llvm::ArrayRef<const Term *> Order,
                    llvm::ArrayRef<const Term *> Others = {});

  /// Starts on a new launch. The work for each, and for all together, is
  /// bounded; past that, only ranges answer.
  void renewBudget();
  /// Allows for one more launch than the constructor was told of.
  void extendBudget();

private:
  const Solution &solveConnected(const Term *Formula);
  Solution searchFrom(const Circuit &C, const RangeAnalysis &Ranges,
                      const Assignment &Near);
  /// Solves within \p Ranges, starting from the values nearest to \p Near.
  Solution solveWithin(const Circuit &C, const RangeAnalysis &Ranges,
                       const Assignment &Near);
  void lower(const Circuit &C, unsigned Symbol, Int Floor, Assignment &Values);
  void minimize(const Circuit &C, const RangeAnalysis &Ranges, unsigned Symbol,
                Assignment &Values);
  bool isSpent() const;

  /// In gates evaluated.
  uint64_t Work = 0, WorkLimit = 0, TotalLimit;

  TermFactory &Terms;
  llvm::DenseMap<const Term *, Solution> Solved;
  llvm::DenseMap<const Term *, bool> RefutedByRanges;
  llvm::DenseMap<const Term *, bool> Probed;
  std::unique_ptr<Z3Solver> Z3;
};

} // namespace launchlint

#endif // LAUNCHLINT_SYMBOLIC_SOLVER_H
