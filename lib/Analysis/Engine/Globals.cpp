//===- Globals.cpp - Variables with static storage ------------------------===//

#include "Globals.h"
#include "Engine.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

/// Evaluates the initialiser of \p V apart from the current path.
Value GlobalVariables::initialValue(const VarDecl *V) {
  const VarDecl *Definition = V;
  const Expr *Init = V->getAnyInitializer(Definition);
  if (!Init)
    return Values.zero();
  if (isInSystemHeader(Definition))
    if (Value Folded = E.Exprs.evaluateConstant(Init))
      return Folded;

  Invocation Nobody;
  Frame Detached;
  Detached.Call = &Nobody;
  Detached.Variables = E.Stack.keep(std::make_unique<Scope>());
  Detached.Depth = E.Stack.Top->Depth + 1;
  Detached.IsLibrary = isInSystemHeader(Definition);
  if (V->isLocalVarDecl())
    Detached.Variables->Outer = E.Stack.Top->Variables;
  llvm::SaveAndRestore InFrame(E.Stack.Top, &Detached);
  // A static local is initialised from the state that first reaches it.
  State Before = V->isStaticLocal() ? Mem.Now : State();
  llvm::SaveAndRestore Apart(Mem.Now, Before);
  unsigned FirstObject = Values.objectCount();

  Value Place = Mem.allocate(Values.zero(), nameOf(V));
  if (V->getType()->isReferenceType())
    Mem.store(Place, E.Exprs.placeOf(Init));
  else
    E.Inits.initialize(Place, Definition->getType(), Init);
  for (Object *O : Mem.States.writtenSince(Mem.Now, Before))
    if (O->Id >= FirstObject)
      O->Initial = Mem.States.read(Mem.Now, O);
  if (!E.isRunning())
    return Values.lost(nameOf(V),
                       "has an initialiser that could not be followed");
  return E.Stack.named(Place->Target->Initial, nameOf(V),
                       Definition->getLocation());
}

Value GlobalVariables::global(const VarDecl *V) {
  if (Value Known = Constants.lookup(V))
    return Known;
  ++E.Bodies.Effects;
  if (Value Known = Globals.lookup(V))
    return Known;

  QualType T = V->getType();
  bool IsConst =
      Context.getBaseElementType(T).isConstQualified() || T->isReferenceType();
  bool IsDefined = V->getAnyInitializer() || (!IsConst && V->getDefinition());
  bool NeverChanges =
      IsConst || (!V->isExternallyVisible() && !Prog.mayBeWritten(V));
  bool IsKnown = IsDefined && !V->isInvalidDecl() && !T.isVolatileQualified() &&
                 (NeverChanges || (V->isStaticLocal() && E.Start.Runs));
  Value Place = Mem.allocate(
      Values.unknown(Symbol::Foreign, nameOf(V),
                     IsConst ? "is defined out of sight"
                             : "is a global that other code can set"),
      nameOf(V));
  Object *O = Place->Target;
  // It was there all along, so a loop that writes it carries it.
  O->Id = 0;
  O->IsConst = NeverChanges;
  if (V->hasAttr<CUDADeviceAttr>() || V->hasAttr<HIPManagedAttr>())
    Mem.Managed.push_back(Place);
  // Set first, since an initialiser can name its own variable.
  bool IsShared = NeverChanges && !V->isStaticLocal();
  (IsShared ? Constants[V] : Globals[V]) = Place;
  if (IsKnown)
    O->Initial = initialValue(V);
  if (T->isReferenceType())
    (IsShared ? Constants[V] : Globals[V]) = Place = O->Initial;
  return Place;
}

/// Whether \p V is opaque and nothing is known of it, so invalidating it
/// changes nothing.
static bool isUnread(Value V) {
  const Origin *O = V->is(Datum::Unknown) ? V->Source : nullptr;
  return O && O->Meaning.isOpaque() && !O->Scalar && !O->IsNull &&
         !O->Pointee && O->Parts.empty();
}

void GlobalVariables::invalidateGlobals(const Twine &Why,
                                        bool StaticLocalsToo) {
  for (const auto &[V, Place] : Globals)
    if (Place->is(Datum::Pointer) && !Place->Target->IsConst &&
        (StaticLocalsToo || !V->isStaticLocal()) && !isUnread(Mem.load(Place)))
      Mem.invalidate(Place, Symbol::Foreign, Why);
}

SmallVector<Value> GlobalVariables::named(const IdentifierInfo *Name) const {
  SmallVector<Value> Places;
  for (const auto &[V, Place] :
       llvm::concat<const std::pair<const VarDecl *, Value>>(Globals,
                                                             Constants))
    if (V->getIdentifier() == Name)
      Places.push_back(Place);
  return Places;
}

} // namespace launchlint
