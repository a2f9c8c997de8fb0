//===- Globals.cpp - Variables with static storage ------------------------===//

#include "Globals.h"
#include "AST/Classes.h"
#include "DetachedFrame.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace launchlint {

static bool isConstant(const VarDecl *V) {
  return V->getType()->isReferenceType() ||
         isReadOnly(V->getASTContext().getBaseElementType(V->getType()));
}

bool GlobalVariables::isWrittenOutOfSight(const VarDecl *V) const {
  // The bodies of kernels are not in the AST.
  return (V->isExternallyVisible() && !V->isStaticLocal() &&
          E.Uses.mayHappen(OutsideUse::Write, V)) ||
         Unit.isNamedOutsideTree(V->getIdentifier()) ||
         V->getType().isVolatileQualified() || V->hasAttr<CUDADeviceAttr>() ||
         V->hasAttr<CUDAConstantAttr>() || V->hasAttr<HIPManagedAttr>();
}

bool GlobalVariables::canBeWrittenBy(const VarDecl *V, Code Ran) const {
  const Writers *All = Prog.writersOf(V);
  if (Ran == Code::InSight || !All || All->Escapes || isWrittenOutOfSight(V))
    return true;
  // A function is taken not to be called again while it runs.
  return any_of(All->Users, [&](const Decl *User) {
    return Prog.info(User).RunsFromOutside && !Stack.isRunning(User);
  });
}

bool GlobalVariables::isWrittenAtStartup(const VarDecl *V) const {
  return any_of(Prog.writersOf(V)->Users, [&](const Decl *User) {
    return isa<VarDecl>(User) || Prog.info(User).RunsInInitializer ||
           E.Uses.mayHappen(OutsideUse::CallAtStartup, User);
  });
}

/// Whether no writer of \p V, which is not in use yet, can have run.
bool GlobalVariables::isStillInitial(const VarDecl *V) const {
  return E.Start.isMain() && !RanInSight && !isWrittenAtStartup(V) &&
         none_of(Prog.writersOf(V)->Users, [&](const Decl *User) {
           return RanOutOfSight && Prog.info(User).RunsFromOutside;
         });
}

/// In `main` a variable starts with its initial value, which code that is run
/// for another time must not rely on.
void GlobalVariables::resetForAnyTime() {
  if (E.Start.isMain())
    invalidate(Code::InSight, Reason::SharedGlobal);
}

Value GlobalVariables::initialValue(const VarDecl *V) {
  const VarDecl *Definition = V->getDefinition() ? V->getDefinition() : V;
  const Expr *Init = V->getAnyInitializer(Definition);
  if (hasLostInitializer(Definition))
    return Values.lost(nameOf(V), Reason::InitializerDropped);
  if (!Init)
    return Values.zero();
  if (isInSystemHeader(Definition))
    if (Value Folded = Ops.fold(Init))
      return Folded;

  bool IsAtStartup = E.Start.isMain() && !RanInSight && !RanOutOfSight;
  DetachedFrame Apart(E, isInSystemHeader(Definition));
  llvm::SaveAndRestore InSight(RanInSight), OutOfSight(RanOutOfSight);
  if (!Definition->hasConstantInitialization())
    resetForAnyTime();
  State Before = Mem.Now;
  unsigned FirstObject = Values.objectCount();
  Value Place = Mem.allocate(Values.zero(), nameOf(V));
  E.initialize(Place, Definition->getType(), Init);
  for (Object *O : Mem.States.writtenSince(Mem.Now, Before)) {
    if (O->Id < FirstObject)
      continue;
    O->Initial = Mem.held(O);
    O->Id = 0;
    if (!O->IsOnHeap)
      continue;
    O->IsGlobal = true;
    O->KeptBy = Keeper::UnseenCode;
    Unowned.push_back(Values.pointer(O));
    if (!IsAtStartup || Prog.initializers().size() > 1) {
      O->Initial = Values.unknown(Symbol::Foreign, "*" + nameOf(V),
                                  Reason::BehindGlobalPointer);
      O->Initial->Source->Meaning.MayBeFixed = true;
    }
  }
  if (!E.isRunning())
    return Values.lost(nameOf(V), Reason::InitializerNotFollowed);
  // A constructor may have stored pointers to the object's own parts.
  Value Initial = Mem.held(Place->Target);
  if (!isConstant(V))
    Place->Target->Initial = Values.lost(nameOf(V), Reason::PointsToItself);
  return Stack.named(Initial, nameOf(V), Definition->getLocation());
}

Value GlobalVariables::definedValue(const VarDecl *V) {
  return V->getDefinition() ? initialValue(V) : Value();
}

/// Lets the other files tell what \p V, which now holds \p Unknown, can hold.
void GlobalVariables::linkToWriters(const VarDecl *V, Value Unknown) {
  Link Global = {StandsFor::Global};
  Global.Variable = V;
  Global.IsAfterCall = Mem.Shared.ExternalCalls;
  if (isSharedGlobal(V))
    Values.link(*Unknown->Source, Global);
}

std::unique_ptr<StoredValues> GlobalVariables::storedValues(const VarDecl *V) {
  const Writers &All = *Prog.writersOf(V);
  if (All.Escapes || MaxWriters.isExceededBy(All.Writes.size()) ||
      V->getType()->isPointerType())
    return nullptr;
  Value Place = placeOf(V);
  auto Stored = std::make_unique<StoredValues>(E, nameOf(V));
  if (isWrittenAtStartup(V))
    Stored->setOrderIsFixed();
  for (const Write &W : All.Writes) {
    DetachedFrame Apart(E, /*IsLibrary=*/false);
    llvm::SaveAndRestore InSight(RanInSight), OutOfSight(RanOutOfSight);
    resetForAnyTime();
    if (V->isStaticLocal())
      Apart.runUpTo(W);
    Mem.States.write(Mem.Now, Place->Target, Stored->previous());
    E.evaluate(W.Whole);
    if (!E.isRunning())
      return nullptr;
    // A write at an unknown index leaves nothing of an array to choose from,
    // and two reads of one element would then differ.
    if (V->getType()->isArrayType() && Mem.load(Place)->is(Datum::Unknown))
      return nullptr;
    Stored->add(Mem.load(Place));
  }
  if (All.Writes.size() > 1)
    E.SetInSeveralPlaces.insert(Stored->previous()->Source->Meaning.Family);
  return Stored;
}

Value GlobalVariables::placeOf(const VarDecl *V) {
  if (Value Known = Constants.lookup(V))
    return Known;
  if (const auto *It = Mutable.find(V); It != Mutable.end()) {
    ++Flow.Effects;
    It->second->Unread = nullptr;
    return It->second->Place;
  }

  bool IsConst = isConstant(V);
  bool IsKnown =
      !V->isInvalidDecl() &&
      (IsConst ? V->getAnyInitializer() && !V->getType().isVolatileQualified()
               : V->getDefinition() && !isWrittenOutOfSight(V));
  Value Unknown = Values.unknown(Symbol::Foreign, nameOf(V),
                                 IsConst ? Reason::DefinedOutOfSight
                                 : V->isStaticLocal() ? Reason::SetByEarlierCall
                                                      : Reason::SharedGlobal);
  Unknown->Source->Meaning.IsPersistent = !IsConst;
  if (!IsKnown)
    linkToWriters(V, Unknown);
  Value Place = Mem.allocate(Unknown, nameOf(V));
  Object *O = Place->Target;
  // It was there all along, so a loop that writes it carries it.
  O->Id = 0;
  O->IsGlobal = true;
  O->IsExternal = V->isExternallyVisible() && !V->isStaticLocal();
  O->IsSupposed = O->IsExternal && IsKnown && !IsConst;
  if (const Writers *All = Prog.writersOf(V); All && All->Escapes)
    O->KeptBy = Keeper::UnseenCode;
  O->IsConst = IsConst || (IsKnown && !Prog.writersOf(V));
  O->Class = V->getType()->getAsCXXRecordDecl();
  if (V->hasAttr<CUDADeviceAttr>() || V->hasAttr<HIPManagedAttr>())
    Mem.Managed.push_back(Place);

  // Each is entered first, since its initialiser and its writers can name it.
  if (O->IsConst) {
    Constants[V] = Place;
    if (IsKnown)
      O->Initial = initialValue(V);
    return V->getType()->isReferenceType() ? Constants[V] = O->Initial : Place;
  }
  ++Flow.Effects;
  Variable &Var = *(Mutable[V] = std::make_unique<Variable>());
  Var.Place = Place;
  if (!IsKnown)
    return Place;
  bool IsInitial = isStillInitial(V);
  Var.Stored = storedValues(V);
  if (IsInitial || Var.Stored) {
    Var.Initial = initialValue(V);
    O->Initial = IsInitial ? Var.Initial : Var.Stored->any(Var.Initial);
  } else if (const Writers *All = Prog.writersOf(V);
             All->Escapes && !All->IsGivenAway && !V->isExternallyVisible()) {
    // Its writers are in sight, so a test of it need not go either way.
    Unknown->Source->Meaning.Source = Symbol::Lost;
  }
  return Place;
}

Value GlobalVariables::addUndeclared(Value V) {
  Value Place = Mem.allocate(V, V->Source->Meaning.Name);
  Place->Target->Id = 0;
  return Unowned.emplace_back(Place);
}

/// Whether \p V is opaque and nothing is known of it, so that invalidating it
/// changes nothing.
static bool isUnread(Value V) {
  const Origin *O = V->origin();
  return O && isBlank(V) && O->Meaning.isOpaque() && !O->Scalar && !O->IsNull &&
         !O->Pointee && O->Parts.empty();
}

void GlobalVariables::invalidate(Code Ran, Reason Why) {
  (Ran == Code::InSight ? RanInSight : RanOutOfSight) = true;
  for (auto &[V, Var] : Mutable) {
    Value Old = Mem.held(Var->Place->Target);
    if (isUnread(Old) || Old.Data == Var->Unread)
      continue;
    if (!canBeWrittenBy(V, Ran)) {
      // No file of the repository writes it, but a library beyond could.
      if (Var->Place->Target->IsExternal && !(Old.Trail && Old.Trail->Guessed))
        Mem.States.write(Mem.Now, Var->Place->Target, Values.guessed(Old));
      continue;
    }
    if (!Var->Stored || !Var->Initial) {
      Mem.invalidate(Var->Place, Symbol::Foreign, Why);
      linkToWriters(V, Mem.held(Var->Place->Target));
      continue;
    }
    Value Any = Var->Stored->any(Var->Initial);
    Mem.invalidateReachable(Mem.held(Var->Place->Target), Symbol::Foreign, Why);
    Mem.States.write(Mem.Now, Var->Place->Target, Any);
    Var->Unread = Any.Data;
  }
  for (Value Place : Unowned)
    if (!isUnread(Mem.held(Place->Target)))
      Mem.invalidate(Place, Symbol::Foreign, Why);
}

SmallVector<Value> GlobalVariables::named(const IdentifierInfo *Name) const {
  SmallVector<Value> Places;
  for (const auto &[V, Place] : Constants)
    if (V->getIdentifier() == Name)
      Places.push_back(Place);
  for (const auto &[V, Var] : Mutable)
    if (V->getIdentifier() == Name)
      Places.push_back(Var->Place);
  return Places;
}

/// Runs the initialiser of \p V for its effects alone.
void GlobalVariables::initializeCopy(const VarDecl *V) {
  E.initialize(Mem.allocate(Values.zero(), nameOf(V)), V->getType(),
               V->getInit());
}

void GlobalVariables::runInitializer(const VarDecl *V) {
  DetachedFrame Outermost(E, /*IsLibrary=*/false, /*KeepState=*/true);
  Flow.IsDetached = false;
  E.Reach.Entered.insert(V);
  initializeCopy(V);
}

void GlobalVariables::applyStartupSettings() {
  for (const VarDecl *V : Prog.initializers()) {
    auto Launchers = Prog.launchersUsedBy(V);
    if (!Prog.info(V).Launches || any_of(Launchers, [&](const Decl *D) {
          return !Prog.info(D).Sites.empty();
        }))
      continue;
    State After;
    {
      DetachedFrame Apart(E, /*IsLibrary=*/false);
      llvm::SaveAndRestore InSight(RanInSight), OutOfSight(RanOutOfSight);
      initializeCopy(V);
      After = Mem.Now;
    }
    if (After.Live)
      Settings.takeOver(After);
  }
}

void GlobalVariables::declare(const VarDecl *V) {
  placeOf(V->getCanonicalDecl());
  if (!V->isStaticLocal() || !V->getInit() || V->hasConstantInitialization())
    return;
  bool NamesVariable = anyNode(V->getInit(), [](const Stmt *S) {
    const auto *Named = namedBy<VarDecl>(S);
    return isa<CXXThisExpr>(S) || (Named && !isConstant(Named));
  });
  // What else an initialiser does to globals is among their stored values.
  bool Launches = Prog.initializerLaunches(V);
  // To pass the declaration again while it is initialised is undefined.
  if ((!Launches && !NamesVariable) || !Initializing.insert(V).second)
    return;

  auto Now = [&] {
    initializeCopy(V);
    return Operand();
  };
  // An earlier call had the same kernels and constants, and other arguments.
  auto Earlier = [&] {
    if (!Launches)
      return Operand();
    const Scope *Live = Stack.Top->Variables;
    DetachedFrame Apart(E, /*IsLibrary=*/false, /*KeepState=*/true);
    for (; Live; Live = Live->Outer)
      for (const auto &[D, Place] : Live->Places)
        if (!isa<ParmVarDecl>(D) && Place->is(Datum::Pointer) &&
            Mem.held(Place->Target)->is(Datum::Function))
          Stack.Top->Variables->Places[D] = Place;
    return Now();
  };
  Flow.branch(
      Values.flag(Symbol::Foreign, nameOf(V), Reason::InitializedByFirstCall),
      Now, Earlier);
  Initializing.erase(V);
}

} // namespace launchlint
