//===- ModelContext.h - All that a model can see and do ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELCONTEXT_H
#define LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELCONTEXT_H

#include "AST/Syntax.h"
#include "Calls/Invocation.h"
#include "Domain/Operations.h"
#include "Recording/LaunchRequest.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

class Engine;
class KernelSettings;
class KernelTable;

/// A model works on values and memory, and asks for all else here. It sees
/// neither the call stack nor the control flow.
class ModelContext {
public:
  explicit ModelContext(Engine &E);

  Value valueOf(Operand O) { return Mem.valueOf(O); }
  Value placeOf(Operand O) { return Mem.placeOf(O); }
  Value valueOf(const clang::Expr *Ex);
  /// Stores \p V, so that a note can say where.
  void assign(Value Place, Value V, clang::SourceLocation Where);
  /// Ends the runs in which \p Test is false.
  void require(const Term *Test);
  /// Notes that the call may throw.
  void mayThrow();
  void throwUnless(const Term *Test);
  /// Calls a function pointer or a closure.
  Operand call(Value Callee, Invocation &Call);

  Operand call(Invocation &Call);
  /// A closure, and when it is called. Empty if no one can tell.
  struct Case {
    Value When, Closure;
  };
  /// Calls the first of \p Cases whose condition holds.
  void callOneOf(llvm::ArrayRef<Case> Cases, const Invocation &Call);
  /// The call in the user's code that a model header is being run for.
  const Invocation &modelledCall() const;
  /// Whether \p T stands in for a type that did not resolve.
  bool isPlaceholder(clang::QualType T) const;
  /// The kernel that \p Launch names.
  Value kernelOf(const clang::CUDAKernelCallExpr *Launch);

  void launch(const LaunchRequest &R);
  /// Follows each `launch`. A launch's arguments are evaluated after its sizes.
  void passToKernel(llvm::ArrayRef<Value> Arguments);
  void errorIsRead();
  /// Says that \p Test is the model's, and no sign that the user expects a 0.
  void noteOwnTest(const Term *Test);
  KernelTable &kernels();
  KernelSettings &settings();

  const clang::ASTContext &Context;
  TermFactory &Terms;
  ValueFactory &Values;
  Memory &Mem;
  Operations &Ops;
  /// Values that equal calls must agree on, by a key of the model's choice.
  llvm::StringMap<Value> Remembered;
  /// Counts the launches and the calls not followed, which may change data.
  unsigned DataVersion = 0;
  /// Two unknown lists of extents, and the flag that says that they are equal.
  struct ComparedExtents {
    Origin *A, *B;
    const Term *AreEqual;
  };
  llvm::SmallVector<ComparedExtents, 0> Comparisons;

private:
  Engine &E;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELCONTEXT_H
