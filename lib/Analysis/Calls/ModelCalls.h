//===- ModelCalls.h - Runs the bodies in model headers ---------*- C++ -*-===//
//
// A model is bound by name, when a call is evaluated, and values have no static
// type. So one body serves whether the library's header was found or not, and a
// member that the model lacks is like any other code out of sight.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_MODELCALLS_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_MODELCALLS_H

#include "Inliner.h"
#include "Models/ModelContext.h"
#include "OpaqueCalls.h"

namespace launchlint {

struct ModelCallsNeeds {
  OpaqueCalls &Opaque;
  Inliner &Inlining;
  ModelContext &Models;
};

/// Chooses and runs the function of a model header that stands in for a call.
class ModelCalls : Component<WalkState, ModelCallsNeeds> {
public:
  using Component::Component;

  /// Returns nothing if no model fits \p Call.
  std::optional<Operand> call(const Invocation &Call);

private:
  Operand run(const Invocation &Call, const clang::FunctionDecl *Model,
              Value Object);
  std::optional<Operand>
  runOneOf(const Invocation &Written,
           llvm::ArrayRef<const clang::FunctionDecl *> Candidates,
           Value Object);
  std::optional<Operand> compareExtents(const Invocation &Call);
  std::optional<Operand> callFreeOperator(const Invocation &Call);
  std::optional<Operand> constructByName(const Invocation &Call);
  std::optional<Operand> constructByFunction(const Invocation &Call);
};

/// The place of \p Field, of a model's class, in the object at \p Place. A
/// field `rows_` is what the getter `rows()` gives, and is named so.
Value selectModelField(WalkState &E, Value Place,
                       const clang::FieldDecl *Field);

/// The class in a model header of \p V, whose type \p T may be null or unknown.
const clang::CXXRecordDecl *modelOf(WalkState &E, Value V, clang::QualType T);

/// The object that \p Place is, or is a base of. A model's fields lie there, as
/// unresolved members do.
Value completeObject(ValueFactory &Values, Value Place);

/// What a model has stored as the part \p K of \p V. Empty if none has.
Value madePart(Value V, Key K);
/// The value that models have made \p V from, by storing some of its parts.
Value madeFrom(Value V);

/// An opaque value that a model can read as a list of \p Elements.
Value sealedList(ValueFactory &Values, llvm::ArrayRef<Value> Elements,
                 const llvm::Twine &Name);
/// The list that \p V is, if it was made so, or else \p V.
Value openList(ValueFactory &Values, Value V);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_MODELCALLS_H
