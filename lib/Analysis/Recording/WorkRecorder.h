//===- WorkRecorder.h - What a launch is asked to cover ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_WORKRECORDER_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_WORKRECORDER_H

#include "Engine/Component.h"
#include "launchlint/Facts/UnitFacts.h"
#include "llvm/ADT/MapVector.h"
#include <map>

namespace launchlint {

/// Adds to the facts of one entry point what the rules about a kernel's body
/// need: its arguments, and whether other code takes what its grid leaves over.
class WorkRecorder : Component<WalkState> {
public:
  using Component::Component;

  /// Says that the launch being evaluated is \p Fact, or one just like it.
  void expectArguments(LaunchFact &Fact) { Pending.push_back(&Fact); }
  /// Passes \p Arguments to those launches.
  void pass(llvm::ArrayRef<Value> Arguments);
  void noteArithmetic(const clang::BinaryOperator *Ex,
                      clang::BinaryOperatorKind Opcode, Value A, Value B);
  /// Call this at the end, as the code for a tail may follow the launch.
  void finish();

private:
  using Operands = std::pair<const Term *, const Term *>;
  using Passed = decltype(KernelWork::Arguments);

  /// The facts of one launch in one call of its function.
  struct Series {
    std::vector<LaunchFact *> Facts;
    unsigned Frame = 0;
    bool ArgumentsVary = false;
  };

  struct Quotient {
    const clang::BinaryOperator *Written;
    unsigned Frame;
  };

  Passed argumentsFor(const KernelFact *K, llvm::ArrayRef<Value> Arguments);
  const Term *remainderIsUnhandled(const LaunchFact &Fact);
  void addDivisions(LaunchFact &Fact, unsigned Frame);

  llvm::SmallVector<LaunchFact *, 2> Pending;
  std::map<std::tuple<Location, const KernelFact *, unsigned>, Series> Launches;
  llvm::SetVector<Operands> Remainders, Products;
  llvm::DenseMap<const Term *,
                 llvm::SmallVector<std::pair<Operands, Quotient>, 1>>
      Quotients;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDING_WORKRECORDER_H
