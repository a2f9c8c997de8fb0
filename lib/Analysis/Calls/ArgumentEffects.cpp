//===- ArgumentEffects.cpp - What an opaque callee can reach --------------===//

#include "ArgumentEffects.h"
#include "AST/Classes.h"
#include "Engine/Component.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// Whether what \p Call writes follows from the code in sight, as it does for
/// an algorithm, for `memcpy` and for what hands out an element of a container.
static bool isDeterministic(WalkState &E, const Invocation &Call) {
  const FunctionDecl *F = Call.declaration();
  if (!F || !isInSystemHeader(F) || F->isOverloadedOperator() ||
      Call.Name == "getline")
    return false;
  if (E.Prog.callsUserCode(F))
    return true;
  // A copy of bytes from outside is as free as they are.
  if (F->getMemoryFunctionKind()) {
    Value From = Call.Arguments.size() > 1 ? E.Mem.valueOf(Call.Arguments[1])
                                           : E.Values.zero();
    return !From->origin() &&
           !(From->is(Datum::Pointer) && E.Mem.load(From)->origin());
  }
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F))
    return Method->getParent()->isInStdNamespace() &&
           Method->getReturnType()->isReferenceType() && Call.Arguments.empty();
  return F->isInStdNamespace() && F->isTemplateInstantiation();
}

namespace {
class ArgumentEffects : Component<WalkState> {
public:
  ArgumentEffects(WalkState &E, const Invocation &Call, bool IsLibrary,
                  bool HasCallback, Reason Why)
      : Component(E), Call(Call), F(Call.declaration()), IsLibrary(IsLibrary),
        HasCallback(HasCallback), Why(Why) {}

  void applyToObject();
  void applyToArgument(unsigned Index);

private:
  bool applyToPlaceholderArgument(unsigned Index);
  void applyToPointer(Value Pointer, QualType Pointee, Keeper By);
  void noteResultMayBe(Value Pointer, QualType Pointee);
  Keeper keeperOf(bool IsReference) const;
  bool mayFillObject(unsigned Index) const;
  Value widen(Value Pointer, const Expr *Written) const;

  const Invocation &Call;
  const FunctionDecl *F;
  const bool IsLibrary, HasCallback;
  const Reason Why;
  const Symbol::Kind As = isDeterministic(E, Call) || (IsLibrary && HasCallback)
                              ? Symbol::Lost
                              : Symbol::Foreign;
};

} // namespace

/// Who may keep a pointer or a reference that is passed.
Keeper ArgumentEffects::keeperOf(bool IsReference) const {
  if (!IsLibrary)
    return Keeper::UnseenCode;
  if (HasCallback || (Call.This && !IsReference))
    return Keeper::Library;
  QualType Result = F ? F->getReturnType() : QualType();
  // As `std::ref`, `std::back_inserter` and `strchr` do.
  if (isa_and_nonnull<CXXConstructorDecl>(F) || (F && Result->isRecordType()))
    return Keeper::Library;
  return F && !Call.This &&
                 (Result->isPointerType() || Result->isReferenceType())
             ? Keeper::UnseenCode
             : Keeper::Nobody;
}

/// The callee writes nothing through \p Pointer, a pointer to const, but its
/// caller may write through the result.
void ArgumentEffects::noteResultMayBe(Value Pointer, QualType Pointee) {
  QualType Result = F ? F->getReturnType()->getPointeeType() : QualType();
  if (Call.IsDiscarded || (F && Result.isNull()))
    return;
  // C's `bsearch`, `strchr` and their like return it without the const.
  if (F && (Result->isVoidType() ||
            (!Result.isConstQualified() &&
             Context.hasSameUnqualifiedType(Result, Pointee))))
    Mem.Shared.escape(Pointer, Keeper::UnseenCode);
  else
    Mem.Shared.lendAsConst(Pointer);
}

void ArgumentEffects::applyToPointer(Value Pointer, QualType Pointee,
                                     Keeper By) {
  const CXXRecordDecl *Class = classOf(Pointee);
  if (Pointee.isNull() || !Pointee.isConstQualified() ||
      (Class && Class->hasMutableFields() && !isInSystemHeader(Class))) {
    if (By != Keeper::Nobody)
      Mem.Shared.escape(Pointer, By);
    // A handle points to a class that is never defined.
    if (IsLibrary && (Class ? isUsersData(Class)
                            : Pointee.isNull() || !Pointee->isRecordType()))
      Mem.Shared.noteLibraryWrite(Pointer, Why);
    // A method that is not named as a change most often makes none to sizes.
    return Mem.invalidate(Pointer, As, Why,
                          Pointer.Data == Call.This.Data &&
                              !mayResize(Call.Name));
  }
  if (Pointer->is(Datum::Choice))
    for (Value Alternative : {Pointer->first(), Pointer->second()})
      applyToPointer(Alternative, Pointee, By);
  if (!Pointer->is(Datum::Pointer))
    return;
  noteResultMayBe(Pointer, Pointee);
  Value Held = Mem.load(Values.pointer(
      Pointer->Target, Pointer->path().drop_back(pointsToElement(Pointer))));
  if (Held->is(Datum::Closure))
    return;
  // Pointers that are copied as bytes are not followed now, but may be later.
  // Those in anything else are, however const it is.
  if (IsLibrary && Pointee->isVoidType())
    return Values.forget(Held);
  if (IsLibrary && Call.This)
    Mem.Shared.escape(Held, Keeper::Library);
  Mem.invalidateReachable(Held, As, Why);
}

/// Whether an undeclared callee may change the sizes of an unknown object that
/// it is given.
bool ArgumentEffects::mayFillObject(unsigned Index) const {
  // ATen's `mm_out(Out, A, B)` and its like only read their last operand, and
  // most write only the first.
  if (Call.Name.ends_with("_out") && Index > 0 &&
      Index + 2 >= Call.Arguments.size())
    return false;
  return mayResize(Call.Name) ||
         (Call.IsDiscarded && !namesMacro(Call.Name) &&
          !mayValidate(Call.Name) && !keepsSizes(Call.Name));
}

void ArgumentEffects::applyToObject() {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(F);
  if (!Call.This || (Method && Method->isStatic()))
    return;
  if (!Method) {
    // The sizes of a tensor outlive `t.data_ptr()`, which cannot be told to be
    // const.
    bool Mutates = mayResize(Call.Name) || Call.Name.empty() ||
                   (Call.IsDiscarded && !keepsSizes(Call.Name) &&
                    !keepsShape(Call.Name) && !namesPredicate(Call.Name));
    if (Mutates || !sampleOf(Mem.load(Call.This))->is(Datum::Unknown))
      applyToPointer(Call.This, QualType(), Keeper::UnseenCode);
    return;
  }
  // What a container hands out, such as an iterator, can write to it.
  QualType Result = Method->getReturnType();
  bool HandsOut =
      !Result->isVoidType() && !Result->isArithmeticType() && !Call.IsDiscarded;
  if (IsLibrary && Method->isConst()) {
    // It changes nothing, but may return a pointer that the object holds.
    if (HandsOut)
      Values.forget(Mem.load(Call.This));
    return;
  }
  applyToPointer(Call.This, Method->getFunctionObjectParameterType(),
                 !IsLibrary ? Keeper::UnseenCode
                 : HandsOut ? Keeper::Library
                            : Keeper::Nobody);
}

/// A count of bytes can take a write through `void *` from a field on to its
/// neighbours.
Value ArgumentEffects::widen(Value Pointer, const Expr *Written) const {
  QualType Pointee =
      Written ? Written->IgnoreParenCasts()->getType()->getPointeeType()
              : QualType();
  if (!Pointer->is(Datum::Pointer) || Pointer->path().empty() ||
      !isa<const IdentifierInfo *>(Pointer->path().back()) ||
      !arithmeticOf(Pointee, Context))
    return Pointer;
  Range Bytes = Range::point(1);
  for (const auto &[Argument, Text] : zip(Call.Arguments, Call.Written))
    if (Text && arithmeticOf(Text->getType(), Context) == SizeType)
      Bytes = Bytes * Values.toNumber(Mem.valueOf(Argument))->Scalar->Bounds;
  return Bytes.Hi <= Context.getTypeSizeInChars(Pointee).getQuantity()
             ? Pointer
             : Values.parentOf(Pointer);
}

/// A placeholder takes everything as const, so the argument as it is written
/// tells what the real class could do. Returns whether \p F is a placeholder's.
bool ArgumentEffects::applyToPlaceholderArgument(unsigned Index) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(F);
  if (!Method || !IsLibrary || !Call.Written[Index] ||
      !Unit.isPlaceholder(Method->getFunctionObjectParameterType()) ||
      Method->getParent()->isInStdNamespace())
    return false;
  Operand Argument = Call.Arguments[Index];
  const Expr *Written = Call.Written[Index]->IgnoreParenImpCasts();
  QualType T = Written->getType();
  Value V = Mem.valueOf(Argument);
  if (T.isNull() || V->is(Datum::Closure))
    return true;
  if (T->isArrayType() || T->isPointerType()) {
    Value Pointer = T->isArrayType() && Argument.IsPlace ? Argument.V : V;
    QualType Pointee =
        T->isArrayType() ? Context.getBaseElementType(T) : T->getPointeeType();
    applyToPointer(Pointer, Pointee, Keeper::Library);
    // It may be a view, through which that memory is then written.
    if (Call.This->is(Datum::Pointer) && Pointer->is(Datum::Pointer) &&
        !Pointee.isConstQualified())
      Call.This->Target->IsOpaque = true;
    return true;
  }
  OverloadedOperatorKind Operator = Method->getOverloadedOperator();
  bool IsFilled = Operator == OO_GreaterGreater ||
                  (Operator == OO_Amp && Call.IsDiscarded) ||
                  (isa<CXXConstructorDecl>(Method) && V->is(Datum::Number) &&
                   V->Scalar->is(0));
  if (IsFilled && Written->isLValue() && Argument.IsPlace)
    applyToPointer(Argument.V, T,
                   isa<CXXConstructorDecl>(Method) ? Keeper::Library
                                                   : Keeper::Nobody);
  else
    Mem.invalidateReachable(V, Symbol::Foreign, Why);
  return true;
}

void ArgumentEffects::applyToArgument(unsigned Index) {
  if (applyToPlaceholderArgument(Index))
    return;
  Operand Argument = Call.Arguments[Index];
  const Expr *Written = Call.Written[Index];
  bool IsDeclared = F && Index < F->getNumParams();
  QualType T = IsDeclared ? F->getParamDecl(Index)->getType()
               : Written  ? Written->getType()
                          : QualType();
  Value V = Mem.valueOf(Argument);
  if (T.isNull() || V->is(Datum::Closure))
    return;
  if (IsDeclared && T->isReferenceType()) {
    if (Call.This && IsLibrary)
      Mem.Shared.escape(V, Keeper::Library);
    applyToPointer(Mem.placeOf(Argument), T->getPointeeType(),
                   keeperOf(/*IsReference=*/true));
  } else if (T->isArrayType() && Argument.IsPlace) {
    applyToPointer(Argument.V, Context.getBaseElementType(T), keeperOf(false));
  } else if (T->isPointerType()) {
    applyToPointer(T->isVoidPointerType() ? widen(V, Written) : V,
                   T->getPointeeType(), keeperOf(false));
    if (!V->is(Datum::Pointer))
      return;
    // A graph's copy node writes it whenever the graph is launched.
    if (Call.Name == "make_cudaPitchedPtr" ||
        Call.Name.ends_with("MemcpyNode1D"))
      Mem.Managed.push_back(V);
    if (Index == 0 && Call.Name.starts_with("cudaMalloc"))
      if (Value Allocated = Mem.load(V); Allocated->is(Datum::Unknown))
        Allocated->Source->IsAllocation = true;
  } else if (!F && !IsLibrary && Argument.IsPlace && !T.isConstQualified() &&
             (!V->is(Datum::Unknown) || V->Source->Scalar ||
              V->Source->Meaning.Source == Symbol::Lost ||
              (mayFillObject(Index) && !arithmeticOf(T, Context)))) {
    // It may be taken by reference, or the callee may be a macro.
    if (!namesMacro(Call.Name))
      Mem.Shared.escape(Argument.V, Keeper::UnseenCode);
    Mem.invalidate(Argument.V, Symbol::Foreign, Why,
                   /*MayStay=*/!Call.IsDiscarded || Call.This ||
                       mayValidate(Call.Name));
  } else {
    if (IsLibrary && (Call.This || HasCallback))
      Mem.Shared.escape(V, Keeper::Library);
    Mem.invalidateReachable(V, As, Why);
  }
}

void invalidateArguments(WalkState &E, const Invocation &Call, bool IsLibrary,
                         bool HasCallback, Reason Why) {
  ArgumentEffects Effects(E, Call, IsLibrary, HasCallback, Why);
  for (unsigned I = 0; I < Call.Arguments.size(); ++I)
    Effects.applyToArgument(I);
  Effects.applyToObject();
}

} // namespace launchlint
