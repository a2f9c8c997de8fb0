//===- KernelTable.h - The kernels of a unit --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_KERNELTABLE_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_KERNELTABLE_H

#include "Domain/Value.h"
#include "launchlint/Facts/UnitFacts.h"
#include <map>
#include <set>

namespace launchlint {

class ParsedUnit;

/// The kernels of a unit, the questions asked of the device about them, and who
/// sets their attributes.
class KernelTable {
public:
  KernelTable(ParsedUnit &Unit, UnitFacts &Facts, bool ReadsBodies)
      : ReadsBodies(ReadsBodies), Unit(Unit), Facts(Facts), Terms(Facts.Terms) {
  }

  const bool ReadsBodies;

  /// The kernel that \p V is a pointer to, or null.
  const KernelFact *kernelOf(Value V);
  /// Empty unless ReadsBodies.
  KernelIndexing indexingOf(const clang::FunctionDecl *F);
  /// Gives \p K its indexing. Returns false if another file defines it.
  bool read(const KernelFact *K);
  /// Calls \p Visit on each kernel that kernelOf has given.
  void
  forEach(llvm::function_ref<void(const clang::FunctionDecl *, KernelFact &)>
              Visit);
  /// The symbol for \p Q. Equal questions get one symbol.
  const Term *query(const DeviceQuery &Q, llvm::StringRef Name);
  const Term *staticShared(const KernelFact *K);
  const Term *residentBlocks(const KernelFact *K, const Term *Threads,
                             const Term *SharedBytes);
  /// The same as the occupancy calls give it: 0 if no such block fits, or if it
  /// takes more than the kernel's \p SharedLimit.
  const Term *occupancy(const KernelFact *K, const Term *Threads,
                        const Term *SharedBytes, const Term *SharedLimit);
  /// \p Size, of the launch \p Fact, given that its block fits on an SM. If it
  /// does not, the rule about the block or the shared memory says why.
  const Term *givenThatBlockFits(const Term *Size, const LaunchFact &Fact);

  /// The symbol for an attribute of \p K when the entry point \p Entry is
  /// called.
  /// \p AtStartup says that no code out of sight can have run yet.
  const Term *initialSetting(DeviceQuery::Kind What, const KernelFact *K,
                             llvm::StringRef Name, const void *Entry,
                             bool AtStartup);
  void noteSetting(const clang::FunctionDecl *F, const void *Entry) {
    Kernels[F].SetInEntries.insert(Entry);
  }
  /// Notes that the shared limit of \p Fact is what an earlier call requested.
  void noteEarlierOptIn(LaunchFact &Fact) { OptedInEarlier.push_back(&Fact); }
  /// Notes that \p F was given to the unseen function \p Callee.
  void kernelEscapes(const clang::FunctionDecl *F, llvm::StringRef Callee);
  bool hasEscaped(const clang::FunctionDecl *F) const {
    return Kernels.lookup(F->getCanonicalDecl()).Escaped;
  }
  void anyKernelEscapes() { AllEscaped = true; }
  /// Empties the facts of all that has terms in it, and frees the terms.
  void dropTerms();
  /// Settles the kernels' static sizes, and who might have set their attributes
  /// before each entry point ran.
  void finish();

private:
  struct KernelInfo {
    KernelFact *Fact = nullptr;
    bool Escaped = false;
    bool IsRead = false;
    std::set<const void *> SetInEntries;
  };

  struct InitialSetting {
    const Term *Symbol;
    const clang::FunctionDecl *Kernel;
    const void *Entry;
    bool FromMain;
  };

  void measureStaticShared();
  void allowForLowerOptIns(LaunchFact &Fact);

  ParsedUnit &Unit;
  UnitFacts &Facts;
  TermFactory &Terms;
  llvm::DenseMap<const clang::FunctionDecl *, KernelInfo> Kernels;
  llvm::DenseMap<const KernelFact *, const clang::FunctionDecl *> Declarations;
  std::vector<InitialSetting> InitialSettings;
  std::vector<LaunchFact *> OptedInEarlier;
  std::map<std::tuple<int, const void *, const void *, const void *>,
           const Term *>
      Asked;
  /// How many more instantiations of each template are worth reading.
  llvm::DenseMap<const clang::FunctionDecl *, unsigned> ReadsLeft;
  bool AllEscaped = false;
};

/// Calls \p Visit on each kernel that \p V may be, with when it is that one and
/// \p When, if given, holds.
void forEachKernel(TermFactory &Terms, Value V,
                   llvm::function_ref<void(Value, const Term *)> Visit,
                   const Term *When = nullptr);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDING_KERNELTABLE_H
