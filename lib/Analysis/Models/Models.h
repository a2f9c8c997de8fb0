//===- Models.h - What library functions are known to do --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELS_H
#define LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELS_H

#include "ModelContext.h"

namespace launchlint {

/// What a model gives. Nothing leaves the call to its body, or to be opaque.
using ModelResult = std::optional<Operand>;
using Model = std::optional<Operand> (*)(ModelContext &, const Invocation &);

struct ModelEntry {
  llvm::StringLiteral Name;
  unsigned MinArguments;
  Model Apply;
};

/// Applies the model of the function that \p Call calls, if there is one.
ModelResult applyModel(ModelContext &C, const Invocation &Call);

// LibraryModels.cpp

/// Ends the runs in which the first argument is false.
ModelResult assertion(ModelContext &C, const Invocation &Call);
/// What a helper out of sight is supposed to compute, as `DIVUP(n, 8)` is.
ModelResult computeAsNamed(ModelContext &C, const Invocation &Call);
Operand swapPlaces(ModelContext &C, Value A, Value B,
                   clang::SourceLocation Where);

// Intrinsics.cpp
/// For the functions that the model headers declare and do not define.
ModelResult applyIntrinsic(ModelContext &C, const Invocation &Call);

// IntegerModels.cpp
llvm::ArrayRef<ModelEntry> integerModels();

// ObjectModels.cpp
llvm::ArrayRef<ModelEntry> objectModels();
/// `std::tie(a, b) = pair`.
ModelResult assignTuple(ModelContext &C, const Invocation &Call);

// ClassModels.cpp
/// The number of elements in the `std::vector` \p Whole.
Value vectorSize(ValueFactory &Values, Value Whole);

/// For members of the standard library's classes and of placeholders.
ModelResult applyClassModel(ModelContext &C, const Invocation &Call);

// DeviceModels.cpp

llvm::ArrayRef<ModelEntry> deviceModels();

/// What the field \p Name of a `cudaDeviceProp` holds, if it is a limit and
/// nothing in sight has set it. \p TypeIsKnown admits ordinary names too.
Value deviceProperty(ModelContext &C, Value Place, llvm::StringRef Name,
                     bool TypeIsKnown);

/// The `cudaError_t` of a call that may fail.
Operand unknownStatus(ModelContext &C, const Invocation &Call);

// LaunchForms.cpp

Axes axesOf(ModelContext &C, Value Dim3);
Operand evaluateChevrons(ModelContext &C,
                         const clang::CUDAKernelCallExpr *Launch);
ModelResult applyLaunchFunction(ModelContext &C, const Invocation &Call);

// UnseenLaunchers.cpp

/// Records the launch that \p Call is supposed to make. See isUnseenLauncher.
Operand launchOutOfSight(ModelContext &C, const Invocation &Call);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELS_H
