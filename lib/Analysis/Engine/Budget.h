//===- Budget.h - Bounds the work of an evaluation --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_BUDGET_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_BUDGET_H

#include "AST/Program.h"

namespace launchlint {

/// Counts steps: expressions, statements and writes to memory.
class Budget {
public:
  Budget(ParsedUnit &Unit, const Program &Prog);

  void beginEntry();
  /// Gives up if \p Count more steps are too many.
  void spend(uint64_t Count);
  void giveUp(const llvm::Twine &Why);

  /// Why the evaluation was given up, or "" if it goes on.
  std::string GivenUp;
  uint64_t Steps = 0;
  /// A helper lowers Limit for as long as it runs.
  uint64_t Limit = 0, EntryLimit = 0;
  /// Helpers and loops that ran over their budget once.
  llvm::DenseSet<const void *> TooCostly;
  /// The steps that each helper has taken in its long runs.
  llvm::DenseMap<const clang::FunctionDecl *, uint64_t> Spent;

private:
  const uint64_t Allowance; ///< Extra steps for a unit with many launches.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_BUDGET_H
