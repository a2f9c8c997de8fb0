//===- Handles.cpp - Objects whose copies share their sizes ---------------===//

#include "Handles.h"
#include "ModelCalls.h"

using namespace clang;

namespace launchlint {

bool isHandle(const CXXRecordDecl *Class) {
  return Class &&
         !Class->lookup(&Class->getASTContext().Idents.get("is_handle"))
              .empty();
}

/// Whether \p V was made with no elements, as is done for a callee to size it.
static bool wasMadeEmpty(ValueFactory &Values, Value V) {
  Value Count = madePart(V, Values.key("numel"));
  return Count && Count->is(Datum::Number) && Count->Scalar->is(0);
}

void invalidateResizedHandles(WalkState &E, const Invocation &Call) {
  auto Invalidate = [&](Value V, QualType T) {
    const CXXRecordDecl *Class = modelOf(E, V, T);
    if (!isHandle(Class))
      return;
    Value Resized = E.Values.unknown(
        Symbol::Foreign,
        V->is(Datum::Unknown) ? V->Source->Meaning.Name : "a tensor",
        {Reason::ResizedByCall, Call.Name});
    Resized->Source->Model = Class;
    E.Mem.States.changeHandle(E.Mem.Now, V, Resized);
  };
  if (Call.This && resizesInPlace(Call.Name))
    Invalidate(E.Mem.load(completeObject(E.Values, Call.This)),
               Call.ObjectType);
  // A constructor or an operator only keeps or reads what it is given.
  if (!isa_and_nonnull<CallExpr, RecoveryExpr>(Call.Site) ||
      isa<CXXOperatorCallExpr>(Call.Site))
    return;
  const bool SizesOutputs = !Call.This && sizesOutputs(Call.Name);
  for (auto [I, Argument, Written] : enumerate(Call.Arguments, Call.Written)) {
    Value V = E.Mem.valueOf(Argument);
    // The outputs come first, and are seldom what the caller passed in.
    bool WasMade = V->is(Datum::Unknown) && V->Source->Contents;
    if ((SizesOutputs && (I == 0 || WasMade)) || wasMadeEmpty(E.Values, V))
      Invalidate(V, Written ? Written->getType() : QualType());
  }
}

} // namespace launchlint
