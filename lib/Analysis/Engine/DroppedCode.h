//===- DroppedCode.h - Code that Clang left out of the AST ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_DROPPEDCODE_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_DROPPEDCODE_H

namespace launchlint {

class Engine;
struct DroppedCode;

/// Invalidates what \p Dropped, which may be null, could have done.
void applyDropped(Engine &E, const DroppedCode *Dropped);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_DROPPEDCODE_H
