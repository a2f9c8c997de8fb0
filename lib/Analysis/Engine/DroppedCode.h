//===- DroppedCode.h - Code that Clang left out of the AST ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_DROPPEDCODE_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_DROPPEDCODE_H

#include "Domain/Value.h"

namespace launchlint {

class Engine;
struct DroppedCode;

/// The variables and the field of `this` that \p Name may mean at \p Where.
llvm::SmallVector<Value> placesNamed(Engine &E,
                                     const clang::IdentifierInfo *Name,
                                     clang::SourceLocation Where);

/// Allows for a call of any function called \p Name. Returns whether that may
/// end the run.
bool mayCall(Engine &E, const clang::IdentifierInfo *Name, Reason Why);

/// Lets the runs take each jump that \p Dropped has, or none. \p Subject names
/// that code.
void takeJumps(Engine &E, const DroppedCode &Dropped, llvm::StringRef Subject);

/// Invalidates what \p Dropped, which may be null, could have done.
void applyDropped(Engine &E, const DroppedCode *Dropped);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_DROPPEDCODE_H
