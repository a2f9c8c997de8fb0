//===- Initializer.cpp - Initialisers and constructors --------------------===//

#include "Initializer.h"
#include "AST/Classes.h"
#include "launchlint/Frontend/Models.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

bool Initializer::copiesValue(const CXXMethodDecl *Method) {
  const CXXRecordDecl *Class = Method->getParent();
  if (isInSystemHeader(Method))
    return !hasUserCopy(Class) && (isa<CXXConstructorDecl>(Method) ||
                                   !assignsThroughReferences(Class));
  return !Method->isUserProvided() && !hasUserCopy(Class);
}

Value Initializer::copyOrMove(const CXXMethodDecl *Method, Operand Source,
                              Value To) {
  Value V = Vars.copyOf(Mem.valueOf(Source));
  if (!Source.IsPlace || Method->isTrivial() ||
      !Method->getParamDecl(0)->getType()->isRValueReferenceType())
    return V;
  Mem.Shared.noteHandover(Source.V, To);
  Value Left = Values.lost(Mem.nameOf(Source.V), Reason::MovedFrom);
  if (Method->getParent()->isInStdNamespace() &&
      nameOf(Method->getParent()) == "vector")
    Left = Values.with(Left, Values.key("size"), Values.integer(0, SizeType));
  Mem.store(Source.V, Left);
  return V;
}

void Initializer::construct(Value Place, const CXXConstructExpr *Ex) {
  const CXXConstructorDecl *Constructor = Ex->getConstructor();
  const ConstantArrayType *Array =
      Context.getAsConstantArrayType(Ex->getType());
  if (Ex->getType()->isArrayType() && !Constructor->isTrivial() &&
      (!Array || Array->getElementType()->isArrayType() ||
       MaxInitializerLength.isExceededBy(Array->getZExtSize()))) {
    Mem.store(Place, Values.lost(Mem.nameOf(Place), Reason::LargeArray));
    E.noteUnfollowedCall(Constructor);
    return Globals.invalidate(GlobalVariables::Code::InSight,
                              Reason::SetByConstructor);
  }
  if (Constructor->isCopyOrMoveConstructor() && copiesValue(Constructor))
    return Mem.store(Place,
                     copyOrMove(Constructor, E.evaluate(Ex->getArg(0)), Place));
  if (Ex->requiresZeroInitialization())
    Mem.store(Place, Values.zero());
  if (Constructor->isTrivial() && !Unit.isPlaceholder(Ex->getType()))
    return;

  Invocation Call;
  Call.Site = Ex;
  Call.NameLoc = Ex->getLocation();
  Call.Name = nameOf(Constructor->getParent());
  Call.Callee = representative(Constructor);
  E.expectArguments({Ex->getArgs(), Ex->getNumArgs()}, Constructor);
  for (const Expr *Argument : Ex->arguments())
    Call.addArgument(E.evaluate(Argument), Argument);
  for (uint64_t I = 0; I < (Array ? Array->getZExtSize() : 1); ++I) {
    Call.This = Array ? Values.select(Place, Values.index(I)) : Place;
    E.call(Call);
  }
}

void Initializer::initializeMembers(const CXXConstructorDecl *Constructor) {
  for (const CXXCtorInitializer *Member : Constructor->inits()) {
    Value Place = Stack.thisPointer();
    const Expr *Init = Member->getInit();
    if (const clang::Type *Base = Member->getBaseClass()) {
      const CXXRecordDecl *Class = Base->getAsCXXRecordDecl();
      // Only the constructor of the complete object builds a virtual base.
      if (!Class ||
          (Member->isBaseVirtual() && pointsToBase(Values.resolve(Place))))
        continue;
      Place = Values.selectBase(Place, Class, Member->isBaseVirtual());
    } else if (const IndirectFieldDecl *Indirect =
                   Member->getIndirectMember()) {
      for (const NamedDecl *Link : Indirect->chain())
        Place = Values.select(Place, Values.key(cast<FieldDecl>(Link)));
    } else if (const FieldDecl *Field = Member->getMember()) {
      Place = isInModel(Field) ? selectModelField(E, Place, Field)
                               : Values.select(Place, Values.key(Field));
    }
    const FieldDecl *Field = Member->getAnyMember();
    initialize(Place, Field ? Field->getType() : QualType(), Init);
    if (Field && !Field->getType()->isReferenceType())
      Mem.store(Place, Stack.named(Mem.load(Place), nameOf(Field),
                                   Member->getSourceLocation()));
  }
}

void Initializer::initializeFromList(Value Place, QualType T,
                                     ArrayRef<const Expr *> Inits,
                                     const Expr *Whole) {
  // Clang spells out the lists that were left out, and they can be millions.
  if (!E.tick())
    return;
  const CXXRecordDecl *Class = T.isNull() ? nullptr : T->getAsCXXRecordDecl();
  const auto *List = dyn_cast<InitListExpr>(Whole);
  if (isGlobalClass(T, "dim3")) {
    SmallVector<Value, 3> Axes;
    E.expectArguments(Inits, std::size(AxisNames));
    for (const Expr *Init : Inits)
      Axes.push_back(E.valueOf(Init));

    return Mem.store(Place, Ops.makeDim3(Axes));
  }
  if (!T.isNull() && T->isScalarType())
    return Inits.empty() ? Mem.store(Place, Values.zero())
                         : initialize(Place, T, Inits[0]);

  // A list that did not resolve has not been matched to the fields.
  bool IsPlain = List && !List->isTypeDependent() && !T.isNull() &&
                 !T->isVoidType() && List->isSemanticForm() &&
                 !List->getType()->isVoidType();
  bool IsLong = MaxInitializerLength.isExceededBy(Inits.size());
  if (!IsPlain || IsLong || (!Class && !T->isArrayType())) {
    Invocation Call;
    Call.Site = Whole;
    Call.This = Call.ResultPlace = Place;
    Call.ObjectType = T;
    SmallVector<Value> Elements;
    for (const Expr *Init : Inits.take_front(MaxInitializerLength.Limit)) {
      Call.addArgument({Elements.emplace_back(E.valueOf(Init))}, Init);
      Mem.invalidateReachable(Elements.back(), Symbol::Foreign,
                              Reason::SetByUnresolvedCode);
    }
    std::string Name = describe(Context, Whole);
    Mem.store(Place, List && !IsLong
                         ? sealedList(Values, Elements, Name)
                         : Values.unknown(Symbol::Foreign, Name,
                                          Reason::BuiltByUnresolvedCode));
    if (!List && Class)
      ModelHeaders.call(Call);
    return;
  }

  if (!Class) {
    const Expr *Filler = List->getArrayFiller();
    const ConstantArrayType *Array = Context.getAsConstantArrayType(T);
    uint64_t Length =
        Array ? MaxInitializerLength.clamp(Array->getZExtSize()) : 0;
    bool RestIsZero = isa_and_nonnull<ImplicitValueInitExpr>(Filler);
    Mem.store(Place, Values.unknown(Symbol::Foreign, Mem.nameOf(Place),
                                    Reason::NotInInitializer));
    // Zeros are stored only up to the bound, or an unknown index would seem to
    // find one.
    if (RestIsZero)
      for (uint64_t I = Inits.size(); I < Length; ++I)
        Mem.store(Values.select(Place, Values.index(I)), Values.zero());
    for (const auto &[I, Init] : llvm::enumerate(Inits))
      initialize(Values.select(Place, Values.index(I)), Init->getType(), Init);
    if (Filler && !RestIsZero && Filler->HasSideEffects(Context))
      for (uint64_t I = Inits.size(); I < Length; ++I)
        initialize(Values.select(Place, Values.index(I)), Filler->getType(),
                   Filler);
    return;
  }

  SmallVector<std::pair<Key, QualType>> Parts;
  for (const CXXBaseSpecifier &Base : Class->bases())
    Parts.emplace_back(Base.getType()->getAsCXXRecordDecl()->getCanonicalDecl(),
                       Base.getType());
  for (const FieldDecl *Field : Class->fields())
    if (!Field->isUnnamedBitField() &&
        (!Class->isUnion() || Field == List->getInitializedFieldInUnion()))
      Parts.emplace_back(Values.key(Field), Field->getType());
  Mem.store(Place, Values.zero());
  for (const auto &[Part, Init] : zip(Parts, Inits)) {
    if (isa<ImplicitValueInitExpr>(Init))
      continue;
    // A default member initialiser names the other members through `this`.
    Value Self =
        isa<CXXDefaultInitExpr>(Init) ? Place : Stack.Top->Variables->This;
    llvm::SaveAndRestore InClass(Stack.Top->Variables->This, Self);
    initialize(Values.select(Place, Part.first), Part.second, Init);
  }
}

void Initializer::initialize(Value Place, QualType T, const Expr *Init) {
  if (const auto *Full = dyn_cast<ExprWithCleanups>(Init)) {
    Dtors.inFullExpression([&] {
      initialize(Place, T, Full->getSubExpr());
      return Operand();
    });
    return;
  }
  if (!T.isNull() && T->isReferenceType())
    return Mem.store(Place, E.placeOf(Init));
  // Build in place, so that a constructor's pointers to its own object hold.
  while (isa<FullExpr, CXXBindTemporaryExpr>(Init) ||
         (isa<CastExpr>(Init) &&
          cast<CastExpr>(Init)->getCastKind() == CK_ConstructorConversion))
    Init = cast<Expr>(*Init->child_begin());

  if (const auto *Construct = dyn_cast<CXXConstructExpr>(Init))
    return construct(Place, Construct);
  if (const auto *Inherited = dyn_cast<CXXInheritedCtorInitExpr>(Init)) {
    Invocation Call = *Stack.Top->Call;
    Call.Callee = representative(Inherited->getConstructor());
    Call.This = Place;
    E.call(Call);
    return;
  }
  if (const auto *Copy = dyn_cast<ArrayInitLoopExpr>(Init))
    return Mem.store(Place, E.valueOf(Copy->getCommonExpr()->getSourceExpr()));
  if (const auto *List = dyn_cast<InitListExpr>(Init);
      List && List->isSemanticForm() && !List->getType()->isVoidType() &&
      List->isTransparent())
    return initialize(Place, T, List->getInit(0));

  // Of a constructor call that failed, Clang keeps the type and the arguments.
  bool IsFailedDim3 = isa<RecoveryExpr>(Init) && isGlobalClass(T, "dim3") &&
                      !asCall(Init, Context) &&
                      !asUnresolvedMember(Init, Context) &&
                      !Init->children().empty();
  if (IsFailedDim3 || isa<InitListExpr, ParenListExpr, CXXParenListInitExpr,
                          CXXUnresolvedConstructExpr>(Init)) {
    SmallVector<const Expr *> Inits;
    for (const Stmt *Child : Init->children())
      if (Child)
        Inits.push_back(cast<Expr>(Child));
    if (isa<CXXUnresolvedConstructExpr>(Init))
      T = cast<CXXUnresolvedConstructExpr>(Init)->getTypeAsWritten();
    return initializeFromList(Place, T, Inits, Init);
  }

  if (const CXXRecordDecl *Class = classOf(T);
      Class && !Class->canPassInRegisters() && !isInSystemHeader(Class))
    E.ResultSlot = {Init->IgnoreParens(), Place};
  Value V = E.valueOf(Init);
  // Clang converts nothing whose type it does not know.
  if (Init->isTypeDependent() && V->is(Datum::Number) && !T.isNull() &&
      T->isRecordType())
    V = isGlobalClass(T, "dim3")
            ? Ops.makeDim3(V)
            : Values.presume(Values.unknown(Symbol::Foreign,
                                            describe(Context, Init),
                                            Reason::ConvertedByUnresolvedCode),
                             V);
  Mem.store(Place, Ops.as(V, T));
}

Value Initializer::evaluateNew(const CXXNewExpr *Ex) {
  Flow.mayThrow();
  if (Ex->getOperatorNew() && !isInSystemHeader(Ex->getOperatorNew()))
    Globals.invalidate(GlobalVariables::Code::InSight,
                       {Reason::SetByCall, "operator new"});
  if (Ex->getNumPlacementArgs() || Ex->isArray()) {
    Value Pointer = E.giveUpOn(Ex).V;
    Pointer->Source->IsAllocation = !Ex->getNumPlacementArgs();
    return Pointer;
  }
  Value Place = Mem.allocate(
      Values.lost(describe(Context, Ex), Reason::MayBeUninitialized));
  Place->Target->IsOnHeap = true;
  Place->Target->Class = Ex->getAllocatedType()->getAsCXXRecordDecl();
  if (const Expr *Init = Ex->getInitializer())
    initialize(Place, Ex->getAllocatedType(), Init);
  return Place;
}

Value Initializer::evaluateInitializerList(
    const CXXStdInitializerListExpr *Ex) {
  const ConstantArrayType *Array =
      Context.getAsConstantArrayType(Ex->getSubExpr()->getType());
  Value First = Values.select(E.placeOf(Ex->getSubExpr()), Values.index(0));
  Value Length = Values.integer(Array->getZExtSize(), SizeType);
  // Every standard library has a pointer and then a length or an end.
  Value List = Values.zero();
  for (const FieldDecl *Field : Ex->getType()->getAsCXXRecordDecl()->fields())
    List = Values.with(List, Values.key(Field),
                       Field->getFieldIndex() == 0 ? First
                       : Field->getType()->isPointerType()
                           ? Ops.offset(First, Length)
                           : Length);
  return List;
}

} // namespace launchlint
