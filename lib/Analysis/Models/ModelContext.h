//===- ModelContext.h - All that a model can see and do ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELCONTEXT_H
#define LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELCONTEXT_H

#include "Engine/Exceptions.h"
#include "Recording/KernelSettings.h"
#include "Recording/Recorder.h"
#include "Recording/WorkRecorder.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

struct ModelContextNeeds {
  KernelSettings &Settings;
  WorkRecorder &RecordWork;
  Recorder &Record;
  Exceptions &Throws;
};

/// A model works on values and memory, and asks for all else here. It sees
/// neither the call stack nor the control flow.
class ModelContext : Component<Evaluator, ModelContextNeeds> {
public:
  using Component::Component;

  /// The value of the argument \p I of \p Call.
  Value argument(const Invocation &Call, size_t I) {
    return valueOf(Call.Arguments[I]);
  }
  /// The same as a number of its own type, or 0 if there is none.
  const Term *numberAt(const Invocation &Call, size_t I) {
    return I < Call.Arguments.size()
               ? Values.toNumber(argument(Call, I))->Scalar
               : Terms.constant(0);
  }
  Value valueOf(Operand O) { return Mem.valueOf(O); }
  Value valueOf(const clang::Expr *Ex) { return E.valueOf(Ex); }
  /// Stores \p V, so that a note can say where.
  void assign(Value Place, Value V, clang::SourceLocation Where) {
    Stack.assign(Place, V, Where);
  }
  /// Ends the runs in which \p Test is false.
  void require(const Term *Test) { Flow.require(Test); }
  /// Notes that the call may throw.
  void mayThrow() { Flow.mayThrow(/*IsLibrary=*/true); }
  void throwUnless(const Term *Test) { Throws.throwUnless(Test); }
  /// Calls a function pointer or a closure.
  Operand call(Value Callee, Invocation &Call) { return E.call(Callee, Call); }

  Operand call(Invocation &Call) { return E.call(Call); }
  /// A closure, and when it is called. Empty if no one can tell.
  struct Case {
    Value When, Closure;
  };
  /// Calls the first of \p Cases whose condition holds.
  void callOneOf(llvm::ArrayRef<Case> Cases, const Invocation &Call);
  /// The call in the user's code that a model header is being run for.
  const Invocation &modelledCall() const;
  /// Whether \p T stands in for a type that did not resolve.
  bool isPlaceholder(clang::QualType T) const { return Unit.isPlaceholder(T); }
  /// The kernel that \p Launch names.
  Value kernelOf(const clang::CUDAKernelCallExpr *Launch);

  void launch(const LaunchRequest &R);
  /// Follows each `launch`. A launch's arguments are evaluated after its sizes.
  void passToKernel(llvm::ArrayRef<Value> Arguments) {
    RecordWork.pass(Arguments);
  }
  /// See Recorder::optIn.
  const Term *optIn(Value Kernel, Value Bytes, clang::SourceLocation Site) {
    return Record.optIn(Kernel, Bytes, Site);
  }
  void errorIsRead() { Record.errorIsRead(); }
  /// Says that \p Test is the model's, and no sign that the user expects a 0.
  void noteOwnTest(const Term *Test) { E.Facts.LoopTests.insert(Test); }
  KernelTable &Kernels = E.Kernels;
  using ModelContextNeeds::Settings;

  using Component::Context, Component::Terms, Component::Values, Component::Mem,
      Component::Ops;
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
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELCONTEXT_H
