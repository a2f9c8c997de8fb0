//===- Extents.h - The shapes of tensors ------------------------*- C++ -*-===//
//
// A shape is a list of known length, or the part `size` of an unknown object,
// whose extents appear as they are read.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_MODELS_EXTENTS_H
#define LAUNCHLINT_LIB_ANALYSIS_MODELS_EXTENTS_H

#include "ModelContext.h"

namespace launchlint {

/// The list of elements that \p V is or views, or else \p V.
Value openElements(ModelContext &C, Value V);

/// The length of \p Shape, and the product of its numbers. Empty if not known.
Value lengthOf(ModelContext &C, Value Shape);
Value productOf(ModelContext &C, Value Shape);

/// Relates the `size(i)`, `dim()` and `numel()` that were read of \p Object,
/// since people check one and use another.
void relateExtents(TermFactory &Terms, ValueFactory &Values, Origin &Object);

/// Whether \p V is what `sizes()` gave, and so no other kind of list.
bool areExtents(ValueFactory &Values, Value V);
/// When the shapes \p A and \p B are equal. Null if one is no shape.
const Term *haveEqualExtents(ModelContext &C, Value A, Value B);
/// Says what that means for the extents that were read, once all have been.
void constrainEqualExtents(ModelContext &C);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_MODELS_EXTENTS_H
