//===- Variables.cpp - Locals and captures --------------------------------===//

#include "Variables.h"
#include "AST/Classes.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

Value Variables::lookUp(const ValueDecl *D) {
  for (const Scope *S = Stack.Top->Variables; S; S = S->Outer)
    if (Value Place = S->Places.lookup(D))
      return Place;
  if (const auto *Binding = dyn_cast<BindingDecl>(D);
      Binding && Binding->getBinding())
    return E.placeOf(Binding->getBinding());

  const auto *V = dyn_cast<VarDecl>(D);
  // A local class or a lambda can use a constant without capturing it.
  if (V &&
      (V->hasGlobalStorage() ||
       (!isa<ParmVarDecl>(V) && !V->isInvalidDecl() &&
        !V->getType()->isDependentType() && !V->getType()->isReferenceType() &&
        (V->isConstexpr() ||
         (V->getInit() && !V->getInit()->isValueDependent() &&
          V->isUsableInConstantExpressions(Context))))))
    return Globals.placeOf(V->getCanonicalDecl());
  // In a writer that is evaluated by itself, only an exported function's
  // parameters take any value.
  const auto *Owner = dyn_cast<FunctionDecl>(D->getDeclContext());
  bool IsLost = Flow.IsDetached && V &&
                !(isa<ParmVarDecl>(V) && Owner && isExported(Owner));
  Value Place = Mem.allocate(
      Values.unknown(IsLost ? Symbol::Lost : Symbol::Foreign, nameOf(D),
                     D->isTemplateParameter() ? Reason::UninstantiatedParameter
                                              : Reason::SetWhereNotEvaluated),
      nameOf(D));
  Place->Target->Initial->Source->Meaning.MeasuresData =
      Flow.IsDetached && V && !IsLost && !V->getType()->isArithmeticType();
  Stack.Top->Variables->Places[D] = Place;
  return Place;
}

Value Variables::lookUp(StringRef Name, SourceLocation Use) {
  const SourceManager &SM = Context.getSourceManager();
  for (const Scope *S = Stack.Top->Variables; S; S = S->Outer) {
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

void Variables::invalidateLocals(Reason Why) {
  for (Object *O : Stack.Top->Locals)
    Mem.doubt(Values.pointer(O), Symbol::Lost, Why);
  if (const FunctionDecl *F = Stack.Top->Call->Callee)
    for (const ParmVarDecl *P : F->parameters())
      Mem.doubt(lookUp(P), Symbol::Lost, Why);
  if (Stack.Top->Variables->This)
    Mem.doubt(Stack.Top->Variables->This, Symbol::Lost, Why);
}

void Variables::invalidateUnset(Reason Why) {
  // A loop's counter starts at 0, and does not wait for a value.
  llvm::SmallPtrSet<const Object *, 4> Counters;
  for (const auto &[D, Place] : Stack.Top->Variables->Places)
    if (const Writers *All = Prog.writersOf(D);
        All && !All->Escapes && Place->is(Datum::Pointer) &&
        all_of(All->Writes, [](const Write &W) {
          return isa_and_nonnull<UnaryOperator>(W.Whole);
        }))
      Counters.insert(Place->Target);
  for (Object *O : Stack.Top->Locals)
    if (Value V = Mem.held(O);
        !Counters.contains(O) &&
        (V->is(Datum::Zero) || (V->is(Datum::Number) && V->Scalar->is(0))))
      Mem.invalidate(Values.pointer(O), Symbol::Foreign, Why);
}

void Variables::declare(const VarDecl *V) {
  if (V->hasGlobalStorage()) {
    Globals.declare(V);
    return;
  }
  QualType T = V->getType();
  bool IsLost = hasLostInitializer(V);
  const Expr *Init = IsLost ? nullptr : V->getInit();
  Value Place;
  if (T->isReferenceType() && Init) {
    Place = E.placeOf(Init);
    if (isa<CallExpr>(Init->IgnoreParenImpCasts()))
      Mem.Shared.noteBorrowed(Place);
  } else {
    Place =
        Mem.allocate(Values.lost(nameOf(V), V->isInvalidDecl() || IsLost
                                                ? Reason::DeclarationDropped
                                                : Reason::MayBeUninitialized),
                     nameOf(V));
    Object *O = Place->Target;
    Stack.Top->Variables->Places[V] = Place;
    Stack.Top->Locals.push_back(O);
    if (Init) {
      E.initialize(Place, V->isInvalidDecl() ? QualType() : T, Init);
      Value Held = Mem.load(Place);
      // A type that is not known may round, narrow or wrap.
      if (Held->is(Datum::Number) &&
          (V->isInvalidDecl() || T->isDependentType()) &&
          !T->getContainedAutoType())
        Held = Values.presume(
            Values.unknown(Symbol::Foreign, nameOf(V), Reason::TypeOutOfSight),
            Held);
      Mem.store(Place, Stack.named(Held, nameOf(V), V->getLocation()));
    }
    O->Class = T->getAsCXXRecordDecl();
    O->IsConst = isReadOnly(Context.getBaseElementType(T));
    // A variable that is built in its caller's result is destroyed there.
    if (!V->isNRVOVariable())
      Dtors.addLocal(O, T,
                     V->hasAttr<CleanupAttr>()
                         ? V->getAttr<CleanupAttr>()->getFunctionDecl()
                         : nullptr);
  }
  Stack.Top->Variables->Places[V] = Place;

  if (const auto *Decomposition = dyn_cast<DecompositionDecl>(V))
    for (const BindingDecl *Binding : Decomposition->bindings()) {
      if (const VarDecl *Holder = Binding->getHoldingVar())
        declare(Holder);
      if (Binding->getBinding()) {
        Value Part = E.placeOf(Binding->getBinding());
        Stack.Top->Variables->Places[Binding] = Part;
      }
    }
}

Value Variables::copyOf(Value V) {
  // Parts can be shared, so that a small value stands for a huge tree.
  if (!V->parts().empty() && !E.tick())
    return V;
  for (const auto &[K, Part] : V->parts())
    if (Value Copy = copyOf(Part); Copy.Data != Part.Data)
      V = Values.with(V, K, Copy);
  if (V->is(Datum::Choice)) {
    Value First = copyOf(V->first()), Second = copyOf(V->second());
    if (First.Data != V->first().Data || Second.Data != V->second().Data)
      return Values.choose(V->Scalar, First, Second);
  }
  if (!V->is(Datum::Closure) || !V->Lambda->isMutable())
    return V;
  Scope *Captures = Stack.keep(std::make_unique<Scope>(*V->captures()));
  for (const LambdaCapture &Capture : V->Lambda->captures())
    if (Capture.getCaptureKind() == LCK_ByCopy ||
        Capture.getCaptureKind() == LCK_StarThis) {
      Value &Place = Capture.capturesVariable()
                         ? Captures->Places[Capture.getCapturedVar()]
                         : Captures->This;
      Place = Mem.allocate(copyOf(Mem.load(Place)), Place->Target->Name);
    }
  return Values.closure(V->Lambda, Captures);
}

Value Variables::evaluateLambda(const LambdaExpr *Lambda) {
  Scope *Captures = Stack.keep(std::make_unique<Scope>());
  Captures->Outer = Stack.Top->Variables;
  Captures->This = Stack.thisPointer();
  Stack.Top->IsCaptured = true;
  E.Reach.Created.insert(Lambda->getCallOperator());
  for (const auto &[Capture, Init] :
       zip(Lambda->captures(), Lambda->capture_inits())) {
    if (Capture.getCaptureKind() == LCK_StarThis)
      Captures->This = Mem.allocate(Mem.load(Captures->This));
    if (!Capture.capturesVariable())
      continue;
    const ValueDecl *D = Capture.getCapturedVar();
    Value Place = Lambda->isInitCapture(&Capture)
                      ? E.placeOf(cast<VarDecl>(D)->getInit())
                      : lookUp(D);
    if (Capture.getCaptureKind() == LCK_ByCopy) {
      Place = Mem.allocate(copyOf(Mem.load(Place)), nameOf(D));
      Place->Target->IsConst = !Lambda->isMutable();
    }
    Captures->Places[D] = Place;
  }
  return Values.closure(Lambda, Captures);
}

} // namespace launchlint
