//===- Destructors.cpp - Ends the lives of objects ------------------------===//

#include "Destructors.h"
#include "AST/Classes.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

bool Destructors::isNeeded(QualType T) {
  const CXXRecordDecl *Class = classOf(T);
  if (!Class || Class->hasTrivialDestructor())
    return false;
  auto [It, IsNew] = Needed.try_emplace(Class);
  if (IsNew)
    It->second = !destructorsOf(Class).empty();
  return It->second;
}

void Destructors::destroyByLibrary(Value Place, QualType T) {
  Reason Why = Reason::SetByDestructor;
  Mem.Shared.clobber(Keeper::Library, Why);
  if (!isNeeded(T))
    return;
  Mem.invalidateReachable(Mem.load(Place), Symbol::Lost, Why);
  Globals.invalidate(GlobalVariables::Code::InSight, Why);
  for (const CXXMethodDecl *Destructor : destructorsOf(classOf(T)))
    E.noteUnfollowedCall(Destructor);
}

void Destructors::destroy(Value Place, QualType T, bool IsComplete) {
  const CXXRecordDecl *Class = classOf(T);
  // In code that does not compile, a class can hold itself.
  if (!E.isRunning() || !Class || Class->isInvalidDecl())
    return;
  const ConstantArrayType *Array = Context.getAsConstantArrayType(T);
  if (!isNeeded(T) || (!Array && isInSystemHeader(Class)) ||
      (Array && MaxDestroyedElements.isExceededBy(Array->getZExtSize())))
    return !Class->hasTrivialDestructor() || Unit.isPlaceholder(T)
               ? destroyByLibrary(Place, T)
               : void();
  if (Array) {
    for (uint64_t I = Array->getZExtSize(); I--;)
      destroy(Values.select(Place, Values.index(I)), Array->getElementType());
    return;
  }

  if (const CXXDestructorDecl *Destructor = Class->getDestructor();
      Destructor && Destructor->isUserProvided()) {
    Invocation Call;
    Call.Callee = representative(Destructor);
    Call.This = Place;
    E.call(Call);
  }
  if (Class->isUnion())
    return;
  SmallVector<const FieldDecl *> Fields(Class->fields());
  for (const FieldDecl *Field : reverse(Fields))
    if (isNeeded(Field->getType()))
      destroy(Values.select(Place, Values.key(Field)), Field->getType());
  auto DestroyBase = [&](const CXXBaseSpecifier &Base) {
    if (isNeeded(Base.getType()))
      destroy(
          Values.selectBase(Place, classOf(Base.getType()), Base.isVirtual()),
          Base.getType(), /*IsComplete=*/false);
  };
  for (const CXXBaseSpecifier &Base : reverse(Class->bases()))
    if (!Base.isVirtual())
      DestroyBase(Base);
  if (IsComplete)
    for_each(reverse(Class->vbases()), DestroyBase);
}

unsigned Destructors::exits() const { return Flow.Throwers + Flow.Endings; }

void Destructors::addLocal(Object *O, QualType T, const FunctionDecl *Cleanup) {
  if (classOf(T) || Cleanup)
    Locals[O] = {T, Cleanup, exits()};
}

void Destructors::onEveryExit(const Object *O, size_t FirstJump,
                              function_ref<void()> Destroy) {
  Destroy();
  for (size_t I = FirstJump, End = Flow.Jumps.size(); I < End; ++I) {
    // A run that left before the object was made does not have it.
    if (Flow.Jumps[I].Objects <= O->Id)
      continue;
    State Here = std::exchange(Mem.Now, Flow.Jumps[I].From);
    Destroy();
    Flow.Jumps[I].From = std::exchange(Mem.Now, Here);
  }
}

void Destructors::endScope(unsigned FirstLocal, unsigned FirstJump) {
  while (Stack.Top->Locals.size() > FirstLocal) {
    Object *O = Stack.Top->Locals.pop_back_val();
    Local L = Locals.lookup(O);
    Locals.erase(O);
    if (!L.Type.isNull() &&
        (L.Cleanup || isNeeded(L.Type) || !Mem.Now.Watched.empty())) {
      // Unwinding runs them in states that were not kept.
      if (L.Exits != exits() && isNeeded(L.Type))
        for (const CXXMethodDecl *Destructor : destructorsOf(classOf(L.Type)))
          E.noteUnfollowedCall(Destructor);
      O->IsConst = false;
      onEveryExit(O, FirstJump, [&] {
        if (L.Cleanup) {
          Invocation Call;
          Call.Callee = representative(L.Cleanup);
          Call.addArgument({Values.pointer(O)});
          E.call(Call);
        }
        destroy(Values.pointer(O), L.Type);
      });
    }
    O->OutOfScope = true;
  }
}

Value Destructors::materialize(const Expr *Init, StorageDuration Duration) {
  QualType T = Init->getType();
  Value Place = Mem.allocate(Values.lost("a temporary", Reason::Uninitialized));
  Place->Target->Class = T->getAsCXXRecordDecl();
  E.initialize(Place, T, Init);
  if (Duration == SD_Automatic) {
    Stack.Top->Locals.push_back(Place->Target);
    addLocal(Place->Target, T);
  } else if (Duration == SD_FullExpression) {
    Value IsAlive = Mem.allocate(Values.integer(0, BoolType));
    Mem.store(IsAlive, Values.integer(1, BoolType));
    Temporaries.push_back({Place, T, IsAlive});
  }
  return Place;
}

Operand Destructors::inFullExpression(function_ref<Operand()> Evaluate) {
  size_t First = Temporaries.size(), FirstJump = Flow.Jumps.size();
  Operand Result = Evaluate();
  while (Temporaries.size() > First) {
    Temporary Last = Temporaries.pop_back_val();
    onEveryExit(Last.Place->Target, FirstJump, [&] {
      Flow.when(Mem.load(Last.IsAlive),
                [&] { destroy(Last.Place, Last.Type); });
    });
    Last.IsAlive->Target->OutOfScope = true;
  }
  return Result;
}

void Destructors::evaluateDelete(const CXXDeleteExpr *Ex) {
  Value Pointer = E.valueOf(Ex->getArgument());
  QualType T = Ex->getDestroyedType();
  const CXXRecordDecl *Class = classOf(T);
  if (!Class || Class->hasTrivialDestructor() || Pointer->is(Datum::Zero))
    return;
  if (Pointer->is(Datum::Pointer) && Pointer->Target->Class &&
      Pointer->Target->Class->getDestructor() && !Ex->isArrayForm())
    return destroy(Values.pointer(Pointer->Target),
                   Pointer->Target->Class->getDestructor()
                       ->getFunctionObjectParameterType());
  // Neither the class of the object nor whether there is one is known.
  Invocation Call;
  Call.Site = Ex;
  Call.Declared = Class->getDestructor();
  Call.This = Pointer;
  if (!Call.Declared)
    return;
  E.Reach.CalledBlindly.insert(
      Call.Declared->getType().getCanonicalType().getTypePtr());
  destroyByLibrary(Pointer, T);
  Opaque.call(Call);
}

} // namespace launchlint
