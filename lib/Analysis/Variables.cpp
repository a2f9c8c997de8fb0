//===- Variables.cpp - Locals, globals and captures -----------------------===//

#include "Evaluator.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

Value Evaluator::named(Value V, StringRef Name, SourceLocation Where) {
  if (Top->IsLibrary || Name.empty())
    return V;
  Step S;
  S.From = V.Trail;
  S.Name = Context.Idents.get(Name).getName();
  S.Where = Where;
  S.Held = V.Data;
  S.Frame = Top->Id;
  return {V.Data, Values.step(S)};
}

Value Evaluator::thisPointer() {
  for (const Scope *S = Top->Variables; S; S = S->Outer)
    if (S->This)
      return S->This;
  return Values.unknown(Symbol::Foreign, "this", "is not in sight");
}

Value Evaluator::lookUp(const ValueDecl *D) {
  for (const Scope *S = Top->Variables; S; S = S->Outer)
    if (Value Place = S->Places.lookup(D))
      return Place;
  if (const auto *Binding = dyn_cast<BindingDecl>(D);
      Binding && Binding->getBinding())
    return placeOf(Binding->getBinding());

  const auto *V = dyn_cast<VarDecl>(D);
  // A local class or a lambda can use a constant without capturing it.
  if (V &&
      (V->hasGlobalStorage() || (V->isConstexpr() && !isa<ParmVarDecl>(V))))
    return global(V->getCanonicalDecl());
  Value Place = Mem.allocate(
      Values.unknown(
          Symbol::Foreign, nameOf(D),
          D->isTemplateParameter()
              ? "is a parameter of a template that is not instantiated"
              : "is set where the analysis has not been"),
      nameOf(D));
  Top->Variables->Places[D] = Place;
  return Place;
}

Value Evaluator::lookUp(StringRef Name, SourceLocation Use) {
  const SourceManager &SM = Context.getSourceManager();
  for (const Scope *S = Top->Variables; S; S = S->Outer) {
    const ValueDecl *Nearest = nullptr;
    for (const auto &[D, Place] : S->Places) {
      bool InScope =
          nameOf(D) == Name &&
          !(Place->is(Datum::Pointer) && Place->Target->OutOfScope) &&
          !SM.isBeforeInTranslationUnit(Use, D->getLocation());
      if (InScope &&
          (!Nearest || SM.isBeforeInTranslationUnit(Nearest->getLocation(),
                                                    D->getLocation())))
        Nearest = D;
    }
    if (Nearest)
      return S->Places.lookup(Nearest);
  }
  return {};
}

/// Evaluates the initialiser of \p V apart from the current path.
Value Evaluator::initialValue(const VarDecl *V) {
  const VarDecl *Definition = V;
  const Expr *Init = V->getAnyInitializer(Definition);
  if (!Init)
    return Values.zero();
  if (isInSystemHeader(Definition))
    if (Value Folded = evaluateConstant(Init))
      return Folded;

  Invocation Nobody;
  Frame Initializer;
  Initializer.Call = &Nobody;
  Initializer.Variables =
      KeptScopes.emplace_back(std::make_unique<Scope>()).get();
  Initializer.Depth = Top->Depth + 1;
  Initializer.IsLibrary = isInSystemHeader(Definition);
  if (V->isLocalVarDecl())
    Initializer.Variables->Outer = Top->Variables;
  llvm::SaveAndRestore InFrame(Top, &Initializer);
  // A static local is initialised from the state that first reaches it.
  State Before = V->isStaticLocal() ? Mem.Now : State();
  llvm::SaveAndRestore Apart(Mem.Now, Before);
  unsigned FirstObject = Values.objectCount();

  Value Place = Mem.allocate(Values.zero(), nameOf(V));
  if (V->getType()->isReferenceType())
    Mem.store(Place, placeOf(Init));
  else
    initialize(Place, Definition->getType(), Init);
  for (Object *O : Mem.States.writtenSince(Mem.Now, Before))
    if (O->Id >= FirstObject)
      O->Initial = Mem.States.read(Mem.Now, O);
  if (!isRunning())
    return Values.lost(nameOf(V),
                       "has an initialiser that could not be followed");
  return named(Place->Target->Initial, nameOf(V), Definition->getLocation());
}

Value Evaluator::global(const VarDecl *V) {
  if (Value Known = Constants.lookup(V))
    return Known;
  ++Effects;
  if (Value Known = Globals.lookup(V))
    return Known;

  QualType T = V->getType();
  bool IsConst =
      Context.getBaseElementType(T).isConstQualified() || T->isReferenceType();
  bool IsDefined = V->getAnyInitializer() || (!IsConst && V->getDefinition());
  bool NeverChanges =
      IsConst || (!V->isExternallyVisible() && !Prog.mayBeWritten(V));
  bool IsKnown = IsDefined && !V->isInvalidDecl() && !T.isVolatileQualified() &&
                 (NeverChanges || (V->isStaticLocal() && Current.Runs));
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
    Managed.push_back(Place);
  // Set first, since an initialiser can name its own variable.
  bool IsShared = NeverChanges && !V->isStaticLocal();
  (IsShared ? Constants[V] : Globals[V]) = Place;
  if (IsKnown)
    O->Initial = initialValue(V);
  if (T->isReferenceType())
    (IsShared ? Constants[V] : Globals[V]) = Place = O->Initial;
  return Place;
}

/// Whether \p V is opaque and nothing is known of it, so forgetting it is idle.
static bool isUnread(Value V) {
  const Origin *O = V->is(Datum::Unknown) ? V->Source : nullptr;
  return O && O->Meaning.isOpaque() && !O->Scalar && !O->IsNull &&
         !O->Pointee && O->Parts.empty();
}

void Evaluator::forgetGlobals(const Twine &Why, bool StaticLocalsToo) {
  for (const auto &[V, Place] : Globals)
    if (Place->is(Datum::Pointer) && !Place->Target->IsConst &&
        (StaticLocalsToo || !V->isStaticLocal()) && !isUnread(Mem.load(Place)))
      Mem.forget(Place, Symbol::Foreign, Why);
}

void Evaluator::forgetLocals(const Twine &Why) {
  for (Object *O : Top->Locals)
    Mem.forget(Values.pointer(O), Symbol::Lost, Why);
  for (const ParmVarDecl *P : Top->Call->Callee->parameters())
    Mem.forget(lookUp(P), Symbol::Lost, Why);
  if (Top->Variables->This)
    Mem.forget(Top->Variables->This, Symbol::Lost, Why);
}

void Evaluator::declare(const VarDecl *V) {
  if (V->hasGlobalStorage()) {
    global(V->getCanonicalDecl());
    return;
  }
  QualType T = V->getType();
  const Expr *Init = V->getInit();
  Value Place;
  if (T->isReferenceType() && Init) {
    Place = placeOf(Init);
  } else {
    Place = Mem.allocate(
        Values.lost(nameOf(V), V->isInvalidDecl()
                                   ? "has a declaration that did not parse"
                                   : "may not be initialised"),
        nameOf(V));
    Object *O = Place->Target;
    Top->Variables->Places[V] = Place;
    Top->Locals.push_back(O);
    if (Init) {
      initialize(Place, V->isInvalidDecl() ? QualType() : T, Init);
      Value Held = Mem.load(Place);
      // A type that is not known may round, narrow or wrap.
      if (Held->is(Datum::Number) &&
          (V->isInvalidDecl() || T->isDependentType()) &&
          !T->getContainedAutoType())
        Held = Values.unknown(Symbol::Foreign, nameOf(V),
                              "has a type that is not in sight");
      Mem.store(Place, named(Held, nameOf(V), V->getLocation()));
    }
    O->IsConst = Context.getBaseElementType(T).isConstQualified();
    O->Class = T->getAsCXXRecordDecl();
  }
  Top->Variables->Places[V] = Place;

  if (const auto *Decomposition = dyn_cast<DecompositionDecl>(V))
    for (const BindingDecl *Binding : Decomposition->bindings()) {
      if (const VarDecl *Holder = Binding->getHoldingVar())
        declare(Holder);
      if (Binding->getBinding()) {
        Value Part = placeOf(Binding->getBinding());
        Top->Variables->Places[Binding] = Part;
      }
    }
}

void Evaluator::endScope(unsigned FirstLocal, unsigned FirstJump) {
  while (Top->Locals.size() > FirstLocal) {
    Object *O = Top->Locals.pop_back_val();
    const CXXDestructorDecl *Destructor = O->Class && O->Class->hasDefinition()
                                              ? O->Class->getDestructor()
                                              : nullptr;
    if (Destructor && Destructor->isUserProvided() && Destructor->hasBody() &&
        !isInSystemHeader(Destructor)) {
      Invocation Call;
      Call.Callee = representative(Destructor);
      Call.This = Values.pointer(O);
      call(Call);
      for (size_t I = FirstJump, End = Jumps.size(); I < End; ++I) {
        State Here = std::exchange(Mem.Now, Jumps[I].From);
        call(Call);
        Jumps[I].From = std::exchange(Mem.Now, Here);
      }
    }
    O->OutOfScope = true;
  }
}

Value Evaluator::evaluateLambda(const LambdaExpr *E) {
  Scope *Captures = KeptScopes.emplace_back(std::make_unique<Scope>()).get();
  Captures->Outer = Top->Variables;
  Captures->This = thisPointer();
  Top->IsCaptured = true;
  Created.insert(E->getCallOperator());
  for (const auto &[Capture, Init] : zip(E->captures(), E->capture_inits())) {
    if (Capture.getCaptureKind() == LCK_StarThis)
      Captures->This = Mem.allocate(Mem.load(Captures->This));
    if (!Capture.capturesVariable())
      continue;
    const ValueDecl *D = Capture.getCapturedVar();
    Value Place = E->isInitCapture(&Capture)
                      ? placeOf(cast<VarDecl>(D)->getInit())
                      : lookUp(D);
    if (Capture.getCaptureKind() == LCK_ByCopy) {
      Place = Mem.allocate(Mem.load(Place), nameOf(D));
      Place->Target->IsConst = !E->isMutable();
    }
    Captures->Places[D] = Place;
  }
  return Values.closure(E, Captures);
}

} // namespace launchlint
