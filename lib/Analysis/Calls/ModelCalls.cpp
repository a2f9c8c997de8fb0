//===- ModelCalls.cpp - Runs the bodies in model headers ------------------===//

#include "ModelCalls.h"
#include "AST/Classes.h"
#include "Engine/Engine.h"
#include "launchlint/Frontend/Models.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace launchlint {

static constexpr StringRef ListKey = "{}";

Value sealedList(ValueFactory &Values, ArrayRef<Value> Elements,
                 const Twine &Name) {
  Value Rest = Values.unknown(Symbol::Foreign, Name,
                              "is built by code that did not resolve");
  return Values.sealed(
      Values.with(Rest, Values.key(ListKey), Values.list(Elements)), Name);
}

Value openList(ValueFactory &Values, Value V) {
  if (V->is(Datum::Unknown) && V->Source->Contents)
    for (const auto &[K, Part] : V->Source->Contents->parts())
      if (K == Values.key(ListKey))
        return Part;
  return V;
}

static void nameGetter(ValueFactory &Values, Value Whole, StringRef Getter) {
  Whole = restOf(Whole);
  if (Whole->is(Datum::Choice)) {
    nameGetter(Values, Whole->first(), Getter);
    nameGetter(Values, Whole->second(), Getter);
  } else if (Origin *O = Whole->is(Datum::Unknown) ? Whole->Source : nullptr) {
    if (O->Contents)
      return nameGetter(Values, O->Contents, Getter);
    StringRef Owner = O->Meaning.Name;
    StringRef Access = Owner.empty() ? "" : O->BehindPointer ? "->" : ".";
    Values.part(O, Values.key(Getter), (Owner + Access + Getter + "()").str())
        ->IsGetter = true;
  }
}

Value selectModelField(Engine &E, Value Place, const FieldDecl *Field) {
  StringRef Name = nameOf(Field);
  if (Name.consume_back("_"))
    nameGetter(E.Values, E.Mem.load(Place), Name);
  return E.Values.select(Place, E.Values.key(Name));
}

static const CXXRecordDecl *modelOf(Value V) {
  if (V->is(Datum::Choice))
    return modelOf(V->first());
  V = restOf(V);
  return V->is(Datum::Unknown) ? V->Source->Model : nullptr;
}

/// Whether the argument \p Index of \p Call is the kind of value that \p P
/// takes.
static bool fits(Engine &E, const Invocation &Call, unsigned Index,
                 const ParmVarDecl *P) {
  QualType Wanted = P->getType().getNonReferenceType();
  const Expr *Written = Call.Written[Index];
  QualType Given = Written ? Written->IgnoreImplicit()->getType() : QualType();
  Value V = E.Mem.valueOf(Call.Arguments[Index]);
  bool IsUntyped = Given.isNull() || Given->isDependentType();
  if (Wanted->isPointerType()) {
    // The elements are read as the model's integers.
    QualType Element = Given.isNull() ? Given : Given->getPointeeType();
    if (const auto *Iterator =
            dyn_cast_or_null<ClassTemplateSpecializationDecl>(classOf(Given)))
      if (const TemplateArgument &First = Iterator->getTemplateArgs()[0];
          First.getKind() == TemplateArgument::Type)
        Element = First.getAsType()->getPointeeType();
    return V->is(Datum::Pointer) && !Element.isNull() &&
           Element->isIntegerType() ==
               Wanted->getPointeeType()->isIntegerType();
  }
  if (Wanted->isIntegerType())
    return V->is(Datum::Number) ? !V->Type.Real
           : IsUntyped ? !modelOf(V) && !V->is(Datum::Aggregate) &&
                             !(V->is(Datum::Unknown) && V->Source->Contents) &&
                             !(Call.ResultPlace && Call.Arguments.size() == 1)
                       : Given->isIntegralOrEnumerationType();
  const CXXRecordDecl *Class = Wanted->getAsCXXRecordDecl();
  if (!Class || nameOf(Class) == "any")
    return true;
  if (IsUntyped)
    return !V->is(Datum::Number) && Class->hasDefinition();
  const CXXRecordDecl *Actual = classOf(Given);
  return Actual && (lastNameOf(Actual) == nameOf(Class) ||
                    E.Libraries.classFor(Actual) == Class);
}

static const FunctionDecl *choose(Engine &E, const Invocation &Call,
                                  ArrayRef<const FunctionDecl *> Candidates) {
  // What the library fills in by default, the model does too.
  size_t Count =
      find_if(Call.Written, llvm::IsaAndPresentPred<CXXDefaultArgExpr>) -
      Call.Written.begin();
  for (const FunctionDecl *F : Candidates)
    if (Count >= F->getMinRequiredArguments() &&
        (Count <= F->getNumParams() || F->isVariadic()) &&
        all_of(
            llvm::seq<unsigned>(std::min<size_t>(Count, F->getNumParams())),
            [&](unsigned I) { return fits(E, Call, I, F->getParamDecl(I)); }))
      return F;
  return nullptr;
}

/// The members of the model \p Class that may stand in for what \p Call calls.
static ModelIndex::Functions membersFor(const Invocation &Call,
                                        const CXXRecordDecl *Class) {
  const FunctionDecl *F = Call.declaration();
  bool Constructs = F ? isa<CXXConstructorDecl>(F)
                      : bool(Call.ResultPlace) && Call.Name.empty();
  ModelIndex::Functions Found;
  for (const CXXMethodDecl *Member : Class->methods())
    if (Member->isUserProvided() && Member->hasBody() &&
        (Constructs ? isa<CXXConstructorDecl>(Member)
         : F        ? Member->getDeclName() == F->getDeclName()
                    : Member->getNameAsString() == Call.Name))
      Found.push_back(Member->getDefinition());
  return Found;
}

static const CXXRecordDecl *receiverOf(Engine &E, const Invocation &Call,
                                       Value Object) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.declaration());
  if (Method && nameOf(Method->getParent()) != "__launchlint_placeholder") {
    // A class of the user's may derive from the library's, and hide a member.
    const CXXRecordDecl *Model = E.Libraries.classFor(Method->getParent());
    bool IsOwn =
        Model && (isInSystemHeader(Method) || !Method->isUserProvided() ||
                  none_of(Method->getParent()->bases(), [&](const auto &Base) {
                    return E.Libraries.classFor(classOf(Base.getType()));
                  }));
    return IsOwn ? Model : nullptr;
  }
  const CXXRecordDecl *Named = E.Libraries.classFor(classOf(Call.ObjectType));
  return Named ? Named : modelOf(E.Mem.load(Object));
}

/// The standard library's objects are plain values, which its constexpr
/// members and the other models read.
static bool isStandard(const Decl *D) {
  const auto *Namespace =
      cast<NamespaceDecl>(D->getDeclContext()->getEnclosingNamespaceContext());
  return Namespace->getName() == "std";
}

/// Marks \p V as an object of \p Class, and hides what it is made of.
static Value seal(Engine &E, Value V, const CXXRecordDecl *Class,
                  const Twine &Name) {
  bool HasPointer = false;
  forEachPart(V, [&](Value Part) {
    HasPointer |= Part->is(Datum::Pointer) || Part->is(Datum::Closure);
  });
  if (!V->is(Datum::Unknown) && !V->is(Datum::Number) && !HasPointer)
    V = E.Values.sealed(V, Name);
  if (V->is(Datum::Unknown) && nameOf(Class) != "any")
    V->Source->Model = Class;
  return V;
}

static Operand run(Engine &E, const Invocation &Call, const FunctionDecl *Model,
                   Value Object) {
  Invocation Inner = Call;
  Inner.Callee = Model;
  Inner.This = Object;
  Inner.ResultPlace = {};
  for (auto [Argument, P] : zip(Inner.Arguments, Model->parameters()))
    if (!P->getType()->isReferenceType())
      Argument = {openList(E.Values, E.Mem.valueOf(Argument))};
  while (!Inner.Written.empty() &&
         isa_and_nonnull<CXXDefaultArgExpr>(Inner.Written.back())) {
    Inner.Arguments.pop_back();
    Inner.Written.pop_back();
  }
  Operand Result = E.Inlining.enter(Inner);
  QualType Real = Call.Callee ? Call.Callee->getReturnType() : QualType();
  if (!Real.isNull() && !Real->isReferenceType())
    Result = {E.Ops.as(E.Mem.valueOf(Result), Real)};
  if (isStandard(Model) || !E.isRunning())
    return Result;

  auto SealAt = [&](Value Place, const CXXRecordDecl *Class) {
    Value Held = E.Mem.load(Place);
    if (Value Sealed = seal(E, Held, Class, E.Mem.nameOf(Place));
        Sealed.Data != Held.Data)
      E.Mem.store(Place, Sealed);
  };
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Model);
      Object && (!Method->isConst() || E.Mem.load(Object)->is(Datum::Unknown)))
    SealAt(Object, Method->getParent());
  for (auto [Argument, P] : zip(Call.Arguments, Model->parameters()))
    if (QualType T = P->getType()->getPointeeType();
        Argument.IsPlace && classOf(T) && !T.isConstQualified())
      SealAt(Argument.V, classOf(T));
  if (const CXXRecordDecl *Class = classOf(Model->getReturnType()))
    Result.V = seal(E, Result.V, Class, describe(E.Context, Call.Site));
  // Another handle may have resized the object, and a name that is not
  // qualified may be another library's.
  if (!Result.IsPlace && Result.V->is(Datum::Number) &&
      (Object || (!Call.Callee && !Call.Name.contains("::"))))
    Result.V = E.Values.guessed(Result.V);
  return Result;
}

std::optional<Operand> callModel(Engine &E, const Invocation &Call) {
  const FunctionDecl *F = Call.declaration();
  if (F && (isInModel(F) || E.Prog.callsUserCode(F)))
    return std::nullopt;
  if (!Call.This) {
    const FunctionDecl *Model =
        choose(E, Call,
               F ? E.Libraries.functionsFor(F)
                 : E.Libraries.functionsNamed(Call.Name));
    return Model ? std::optional(run(E, Call, Model, {})) : std::nullopt;
  }

  if (F && !E.Libraries.classFor(cast<CXXMethodDecl>(F)->getParent()) &&
      !E.Libraries.classFor(classOf(Call.ObjectType)))
    return std::nullopt;
  // A model's fields lie in the complete object, as unresolved members do.
  Value Object = Call.This;
  while (Object->is(Datum::Pointer) && pointsToBase(Object))
    Object = {E.Values.pointer(Object->Target, Object->path().drop_back()).Data,
              Object.Trail};
  const CXXRecordDecl *Class = receiverOf(E, Call, Object);
  if (!Class)
    return std::nullopt;
  if (const FunctionDecl *Model = choose(E, Call, membersFor(Call, Class)))
    return run(E, Call, Model, Object);
  // The library's own body would not see what the model has stored.
  if (isStandard(Class))
    return E.Opaque.call(Call);
  return std::nullopt;
}

} // namespace launchlint
