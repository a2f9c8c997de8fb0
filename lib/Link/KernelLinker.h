//===- KernelLinker.h - What other files say of a kernel --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_KERNELLINKER_H
#define LAUNCHLINT_LIB_LINK_KERNELLINKER_H

#include "Resolver.h"

namespace launchlint {

/// Finds the attributes of kernels that other files define, and the opt-ins
/// that other files make.
class KernelLinker {
public:
  KernelLinker(llvm::StringRef File, UnitFacts &Facts, SummaryTable &Table,
               Resolver &Values);

  /// Whether \p S is a kernel's limit on entry, which a caller may have raised.
  bool mayBeOptedIn(const Term *S) const { return Limits.contains(S); }

  /// Whether `apply` may change \p Fact.
  bool bearsOn(const LaunchFact &Fact) const;
  /// Applies the opt-ins that the entry point of \p Fact has made before the
  /// launch through other files.
  void apply(LaunchFact &Fact);

private:
  struct OptIns {
    const Signature *Kernel;
    std::vector<const Signature *> Setters; ///< Those in other files.
  };

  void findOptIns(const Term *Limit, const KernelLink &K, llvm::StringRef File);
  /// The limit of \p Fact's kernel after the first \p Count calls of \p F, if
  /// it was \p Limit before.
  const Term *limitAfter(Evaluation &F, size_t Count, const Term *Limit,
                         LaunchFact &Fact, unsigned Depth);

  UnitFacts &Facts;
  SummaryTable &Table;
  Resolver &Values;
  llvm::DenseMap<const Term *, OptIns> Limits;
  llvm::DenseMap<const KernelFact *, std::vector<std::string>> FilesOf;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_KERNELLINKER_H
