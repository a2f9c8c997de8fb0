//===- Recorder.h - Turns the state at a launch into a fact -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDER_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDER_H

#include "Evaluator.h"
#include <map>
#include <set>

namespace launchlint {

using Axes = std::array<Value, 3>;

/// A launch as any of its spellings gives it.
struct LaunchRequest {
  clang::SourceLocation Site;
  Value Kernel;
  Axes Grid, Block, Cluster; ///< Cluster may be left empty.
  Value Shared;
  bool Cooperative = false;
  bool ErrorIsRead = false;
  /// Null unless each is one argument.
  const clang::Expr *GridWritten = nullptr, *BlockWritten = nullptr;
};

class Recorder {
public:
  Recorder(Evaluator &E, LaunchFacts &Facts) : E(E), Facts(Facts) {}

  // Recorder.cpp

  void beginEntry();
  void launch(const LaunchRequest &R);
  void errorIsRead();
  void comparison(clang::SourceLocation Where, const Term *Condition,
                  const Term *Checked, const Term *Limit);

  // KernelState.cpp

  /// The kernel that \p V is a pointer to, or null.
  const KernelFact *kernelOf(Value V);
  /// The symbol for \p Q. Equal questions get one symbol.
  const Term *query(const DeviceQuery &Q, llvm::StringRef Name);
  const Term *staticShared(const KernelFact *K);
  const Term *residentBlocks(const KernelFact *K, const Term *Threads,
                             const Term *SharedBytes);
  /// Requests \p Bytes of dynamic shared memory. Returns when that is granted.
  const Term *optIn(Value Kernel, Value Bytes, clang::SourceLocation Site);
  void allowLargeClusters(Value Kernel, Value Allowed);
  /// Notes that \p F was given to the unseen function \p Callee.
  void kernelEscapes(const clang::FunctionDecl *F, llvm::StringRef Callee);
  void anyKernelEscapes() { AllEscaped = true; }
  /// Settles the kernels' static sizes, and who might have set their attributes
  /// before each entry point ran.
  void finish();

private:
  /// What cudaFuncSetAttribute has set for a kernel, kept as objects so that
  /// branches and loops treat it as any other memory.
  struct Settings {
    Value SharedLimit, NonPortable;
    std::vector<Location> OptIns;
  };

  struct KernelInfo {
    KernelFact *Fact = nullptr;
    bool Escaped = false;
    std::set<unsigned> SetInEntries;
  };

  struct InitialSetting {
    const Term *Symbol;
    const clang::FunctionDecl *Kernel;
    unsigned Entry;
    bool FromMain;
  };

  struct Comparison {
    clang::SourceLocation Where;
    const Term *Condition, *Checked, *Limit;
  };

  void record(const LaunchRequest &R, Value Kernel, const Term *When,
              bool OneOfSeveral);
  std::vector<const void *> identity(const LaunchRequest &R, Value Kernel,
                                     const Term *When);
  LaunchFact &beginFact(clang::SourceLocation Site, const Term *When);
  Quantity quantity(Value V, Arithmetic Type);
  void place(LaunchFact &Fact, const LaunchRequest &R);
  void addArguments(LaunchFact &Fact, const LaunchRequest &R);
  Argument argument(const clang::Expr *Written);
  Location locate(clang::SourceLocation Loc);
  Settings &settingsOf(const KernelFact *K);
  void measureStaticShared();
  /// Calls \p Visit on each kernel that \p V may be, with when it is that one.
  void forEachKernel(Value V, const Term *When,
                     llvm::function_ref<void(Value, const Term *)> Visit);
  void set(Value Kernel, const Term *When, Value Settings::*Setting,
           llvm::function_ref<const Term *(const KernelFact *, const Term *Old)>
               New);

  Evaluator &E;
  LaunchFacts &Facts;
  unsigned EntryCount = 0;

  /// The latest fact for each launch, call stack and configuration.
  std::map<std::vector<const void *>, std::pair<LaunchFact *, PathCondition>>
      Latest;
  std::vector<std::pair<LaunchFact *, PathCondition>> Unread;
  std::vector<Comparison> Comparisons;

  llvm::DenseMap<const clang::FunctionDecl *, KernelInfo> Kernels;
  llvm::DenseMap<const KernelFact *, const clang::FunctionDecl *> Declarations;
  std::map<const KernelFact *, Settings> CurrentSettings;
  std::vector<InitialSetting> InitialSettings;
  std::map<std::tuple<int, const void *, const void *, const void *>,
           const Term *>
      Asked;
  bool AllEscaped = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDER_H
