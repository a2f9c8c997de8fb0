//===- KernelLinker.h - What other files say of a kernel --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_KERNELLINKER_H
#define LAUNCHLINT_LIB_LINK_KERNELLINKER_H

#include "Resolver.h"

namespace launchlint {

/// Finds the attributes of kernels that other files define, and the opt-ins
/// that other files make.
class KernelLinker {
public:
  KernelLinker(llvm::StringRef File, LaunchFacts &Facts, UnitLinks &Links,
               SummaryTable &Table, Resolver &Values);

  /// Whether \p S is a kernel's limit on entry, which a caller may have raised.
  bool mayBeOptedIn(const Term *S) const { return Limits.contains(S); }

  /// Applies the opt-ins that the entry point of \p Fact has made before the
  /// launch through other files.
  void applyOptIns(LaunchFact &Fact);

private:
  struct OptIns {
    const Signature *Kernel;
    std::vector<FunctionSummary *> Setters; ///< Those in other files.
  };

  void findOptIns(const Term *Limit, const UnitLinks::KernelLink &K,
                  llvm::StringRef File);
  /// The limit of \p Fact's kernel after the first \p Count calls of \p F, if
  /// it was \p Limit before.
  const Term *limitAfter(FunctionSummary &F, size_t Count, const Term *Limit,
                         LaunchFact &Fact, unsigned Depth);

  LaunchFacts &Facts;
  SummaryTable &Table;
  Resolver &Values;
  llvm::DenseMap<const Term *, OptIns> Limits;
  llvm::DenseMap<const KernelFact *, std::vector<std::string>> FilesOf;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_KERNELLINKER_H
