//===- BoundKernel.h - A kernel as one launch runs it -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_BOUNDKERNEL_H
#define LAUNCHLINT_LIB_RULES_ENGINE_BOUNDKERNEL_H

#include "Launch.h"

namespace launchlint {

/// Puts the sizes and the arguments of a launch into its kernel's indexing.
class BoundKernel {
public:
  explicit BoundKernel(const Launch &L);

  /// \p T, a term of the kernel, with the threads and turns that \p At gives.
  const Term *bind(const Term *T, Substitution At = Substitution());
  /// The indices and turns in \p T, with their first values.
  Substitution first(const Term *T) const;
  /// The same with the values in the last.
  Substitution last(const Term *T) const;
  /// How far \p T moves as the index or turn \p Symbol goes from 0 to 1.
  const Term *stepOf(const Term *T, const Term *Symbol);
  /// The indices in \p Users are those of a thread of the launch.
  const Term *isThread(llvm::ArrayRef<const Term *> Users) const;
  /// Whether each input of the bound term \p T is one of \p Sizes too. An input
  /// that the launch ignores is most often related to the others by the caller.
  bool follows(const Term *T, llvm::ArrayRef<const Term *> Sizes);

  const Launch &L;
  const KernelIndexing &Indexing;
  /// Something was left out because an input seemed unrelated.
  bool NeedsCaller = false;

private:
  Substitution Given;
};

/// The part of grid-coverage for a kernel that tests no bound.
void addTrustedAxes(BoundKernel &K, std::vector<Limit> &Limits);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_BOUNDKERNEL_H
