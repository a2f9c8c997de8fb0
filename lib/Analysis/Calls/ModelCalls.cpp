//===- ModelCalls.cpp - Runs the bodies in model headers ------------------===//

#include "ModelCalls.h"
#include "AST/Classes.h"
#include "Handles.h"
#include "Models/Extents.h"
#include "launchlint/Frontend/Models.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace launchlint {

static constexpr StringRef ListKey = "{}";

Value sealedList(ValueFactory &Values, ArrayRef<Value> Elements,
                 const Twine &Name) {
  Value Rest =
      Values.unknown(Symbol::Foreign, Name, Reason::BuiltByUnresolvedCode);
  Rest->Source->Meaning.MeasuresData = any_of(Elements, growsWithCallersData);
  return Values.sealed(
      Values.with(Rest, Values.key(ListKey), Values.list(Elements)), Name);
}

Value completeObject(ValueFactory &Values, Value Place) {
  while (Place->is(Datum::Pointer) && pointsToBase(Place))
    Place = {Values.parentOf(Place).Data, Place.Trail};
  return Place;
}

Value madePart(Value V, Key K) {
  while (V->is(Datum::Unknown) && V->Source->Contents) {
    for (const auto &[Stored, Part] : V->Source->Contents->parts())
      if (Stored == K)
        return Part;
    V = restOf(V->Source->Contents);
  }
  return {};
}

Value madeFrom(Value V) {
  while (restOf(V)->is(Datum::Unknown) && restOf(V)->Source->Contents)
    V = restOf(V)->Source->Contents;
  return restOf(V);
}

Value openList(ValueFactory &Values, Value V) {
  // A model's class may derive from a list.
  const bool IsDerived =
      V->parts().size() == 1 && isa<const Decl *>(V->parts()[0].first);
  Value List =
      madePart(IsDerived ? V->parts()[0].second : V, Values.key(ListKey));
  return List ? List : V;
}

static void nameGetter(ValueFactory &Values, Value Whole, StringRef Getter) {
  Whole = restOf(Whole);
  if (Whole->is(Datum::Choice)) {
    nameGetter(Values, Whole->first(), Getter);
    nameGetter(Values, Whole->second(), Getter);
  } else if (Origin *O = Whole->origin()) {
    if (O->Contents)
      return nameGetter(Values, O->Contents, Getter);
    Values.part(O, Values.key(Getter), O->nameOf(Getter + "()"))->IsGetter =
        true;
  }
}

Value selectModelField(WalkState &E, Value Place, const FieldDecl *Field) {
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

const CXXRecordDecl *modelOf(WalkState &E, Value V, QualType T) {
  const CXXRecordDecl *Named = E.Libraries.classFor(classOf(T));
  return Named ? Named : modelOf(V);
}

static bool takesElements(const ParmVarDecl *P) {
  const auto *Alias = P->getType()->getAs<TypedefType>();
  return Alias && nameOf(Alias->getDecl()) == "elements";
}

/// Whether the argument \p Index of \p Call is the kind of value that \p P
/// takes.
static bool fits(WalkState &E, const Invocation &Call, unsigned Index,
                 const ParmVarDecl *P) {
  QualType Wanted = P->getType().getNonReferenceType();
  const Expr *Written = Call.Written[Index];
  QualType Given = Written ? Written->IgnoreImplicit()->getType() : QualType();
  Value V = E.Mem.valueOf(Call.Arguments[Index]);
  bool IsUntyped = Given.isNull() || Given->isDependentType();
  if (takesElements(P))
    return madePart(V, E.Values.key(ListKey)) ||
           nameOf(classOf(Given)) == "initializer_list";
  if (Wanted->isScopedEnumeralType())
    return IsUntyped
               ? V->is(Datum::Number) &&
                     V->Type == arithmeticOf(Wanted, E.Context)
               : Given->isEnumeralType() && nameOf(Given->getAsTagDecl()) ==
                                                nameOf(Wanted->getAsTagDecl());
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

static const FunctionDecl *choose(WalkState &E, const Invocation &Call,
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

static const CXXRecordDecl *receiverOf(WalkState &E, const Invocation &Call,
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
  return modelOf(E, E.Mem.load(Object), Call.ObjectType);
}

/// The standard library's objects are plain values, which its constexpr
/// members and the other models read.
static bool isStandard(const Decl *D) {
  const auto *Namespace =
      cast<NamespaceDecl>(D->getDeclContext()->getEnclosingNamespaceContext());
  return Namespace->getName() == "std";
}

/// Marks \p V as an object of \p Class, and hides what it is made of.
static Value seal(WalkState &E, Value V, const CXXRecordDecl *Class,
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

Operand ModelCalls::run(const Invocation &Call, const FunctionDecl *Model,
                        Value Object) {
  Invocation Inner = Call;
  Inner.Callee = Model;
  Inner.This = Object;
  Inner.ResultPlace = {};
  for (auto [Argument, Written, P] :
       zip(Inner.Arguments, Inner.Written, Model->parameters())) {
    if (P->getType()->isReferenceType())
      continue;
    Value V = Mem.valueOf(Argument);
    // Any other struct of a pointer and a number keeps its fields.
    bool MayBeList =
        !V->is(Datum::Aggregate) || openList(Values, V).Data != V.Data ||
        (Written && llvm::is_contained({"initializer_list", "ArrayRef"},
                                       nameOf(classOf(Written->getType()))));
    Argument = {MayBeList ? openElements(Models, V) : V};
  }
  while (!Inner.Written.empty() &&
         isa_and_nonnull<CXXDefaultArgExpr>(Inner.Written.back())) {
    Inner.Arguments.pop_back();
    Inner.Written.pop_back();
  }
  // The objects that it may change.
  struct Changed {
    Value Place, Before;
    const CXXRecordDecl *Class;
  };
  SmallVector<Changed, 2> Objects;
  auto MayChange = [&](Value Place, const CXXRecordDecl *Class) {
    bool IsShared = isHandle(Class) && !(isa<CXXConstructorDecl>(Model) &&
                                         Place.Data == Object.Data);
    Objects.push_back({Place, IsShared ? Mem.load(Place) : Value(), Class});
  };
  const auto *Method = dyn_cast<CXXMethodDecl>(Model);
  if (Object && !Method->isConst())
    MayChange(Object, Method->getParent());
  for (auto [Argument, P] : zip(Call.Arguments, Model->parameters()))
    if (QualType T = P->getType()->getPointeeType();
        Argument.IsPlace && classOf(T) && !T.isConstQualified())
      MayChange(Argument.V, classOf(T));

  Operand Result = Inlining.enter(Inner);
  QualType Real = Call.Callee ? Call.Callee->getReturnType() : QualType();
  if (!Real.isNull() && !Real->isReferenceType())
    Result = {Ops.as(Mem.valueOf(Result), Real)};
  if (isStandard(Model) || !E.isRunning())
    return Result;

  for (const auto &[Place, Before, Class] : Objects) {
    Value Held = Mem.load(Place);
    Value Sealed = seal(E, Held, Class, Mem.nameOf(Place));
    if (Before && Sealed->is(Datum::Unknown) && Held.Data != Before.Data) {
      // It may be a copy of another handle, which stays as it is.
      Sealed = seal(E, Values.sealed(Sealed, Mem.nameOf(Place)), Class, "");
      Mem.States.changeHandle(Mem.Now, Before, Sealed);
    }
    if (Sealed.Data != Held.Data)
      Mem.store(Place, Sealed);
  }
  if (Object && Method->isConst())
    if (Value Held = Mem.load(Object); Held->is(Datum::Unknown))
      Held->Source->Model = Method->getParent();
  if (const CXXRecordDecl *Class = classOf(Model->getReturnType()))
    Result.V = seal(E, Result.V, Class, describe(Context, Call.Site));
  // Code out of sight may have resized the object, and a name that is not
  // qualified may be another library's.
  if (!Result.IsPlace && Result.V->is(Datum::Number) &&
      (Object || (!Call.Callee && !Call.Name.contains("::"))))
    Result.V = Values.guessed(Result.V);
  return Result;
}

/// The same call with the elements between its braces as one list, if it has
/// them and one of \p Candidates takes such a list.
static Invocation withElements(WalkState &E, Invocation Call,
                               ArrayRef<const FunctionDecl *> Candidates) {
  const auto *Braces = dyn_cast_or_null<CXXConstructExpr>(Call.Site);
  if (!Braces || !Braces->isListInitialization() ||
      Braces->isStdInitListInitialization() || Call.Arguments.empty() ||
      !E.Unit.isPlaceholder(Braces->getType()) ||
      none_of(Candidates, [](const FunctionDecl *F) {
        return F->getNumParams() == 1 && takesElements(F->getParamDecl(0));
      }))
    return Call;
  SmallVector<Value, 4> Elements = Call.argumentValues(E.Mem);
  // Without the type of the elements, `v{n}` may be a count and `v{a, b}` a
  // range. A count cannot follow `=`.
  bool FollowsEquals =
      Braces->getBeginLoc() == Braces->getParenOrBraceRange().getBegin();
  bool AreElements =
      (Elements.size() > 1 || FollowsEquals) &&
      all_of(Elements, [](Value V) { return V->is(Datum::Number); });
  Value Unknown = E.Values.unknown(Symbol::Foreign, "a list in braces",
                                   Reason::ElementsOrArguments);
  Call.Arguments = {
      {AreElements ? sealedList(E.Values, Elements, "a list")
                   : E.Values.sealed(
                         E.Values.with(Unknown, E.Values.key(ListKey), Unknown),
                         "a list")}};
  Call.Written = {nullptr};
  return Call;
}

std::optional<Operand>
ModelCalls::runOneOf(const Invocation &Written,
                     ArrayRef<const FunctionDecl *> Candidates, Value Object) {
  if (Candidates.empty())
    return std::nullopt;
  Invocation Call = withElements(E, Written, Candidates);
  const FunctionDecl *Model = choose(E, Call, Candidates);
  return Model ? std::optional(run(Call, Model, Object)) : std::nullopt;
}

static OverloadedOperatorKind operatorOf(const Invocation &Call) {
  if (Call.Arguments.size() + bool(Call.This) != 2)
    return OO_None;
  if (const auto *Overloaded = dyn_cast_or_null<CXXOperatorCallExpr>(Call.Site))
    return Overloaded->getOperator();
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Call.Site);
  return Binary ? BinaryOperator::getOverloadedOperator(Binary->getOpcode())
                : OO_None;
}

/// `a.sizes() == b.sizes()`, however it is spelled.
std::optional<Operand> ModelCalls::compareExtents(const Invocation &Call) {
  OverloadedOperatorKind Operator = operatorOf(Call);
  if (Operator != OO_EqualEqual && Operator != OO_ExclaimEqual &&
      !(Call.This && Call.Name == "equals" && Call.Arguments.size() == 1))
    return std::nullopt;
  Value A = Call.This ? Mem.load(Call.This) : Mem.valueOf(Call.Arguments[0]),
        B = Mem.valueOf(Call.Arguments.back());
  if (!areExtents(Values, A) && !areExtents(Values, B))
    return std::nullopt;
  const Term *Same = haveEqualExtents(Models, A, B);
  if (!Same)
    return std::nullopt;
  return Operand{Values.guessed(Values.number(
      Operator == OO_ExclaimEqual ? Terms.negate(Same) : Same, BoolType))};
}

/// A model has its operators as members, whatever the library has.
std::optional<Operand> ModelCalls::callFreeOperator(const Invocation &Call) {
  Invocation Member = Call;
  Member.ObjectType = Call.Written[0] ? Call.Written[0]->getType() : QualType();
  const CXXRecordDecl *Class =
      modelOf(E, Mem.valueOf(Call.Arguments[0]), Member.ObjectType);
  if (!Class)
    return std::nullopt;
  std::string Name =
      std::string("operator") + getOperatorSpelling(operatorOf(Call));
  Member.Name = Name;
  Member.Callee = nullptr;
  Member.This = Mem.placeOf(Call.Arguments[0]);
  Member.Arguments.erase(Member.Arguments.begin());
  Member.Written.erase(Member.Written.begin());
  return runOneOf(Member, membersFor(Member, Class), Member.This);
}

/// `lib::Size(w, h)`, where nothing has shown the parser that it names a class.
std::optional<Operand> ModelCalls::constructByName(const Invocation &Call) {
  const CXXRecordDecl *Class = E.Libraries.classNamed(Call.Name);
  if (!Class || isStandard(Class))
    return std::nullopt;
  Invocation Construction = Call;
  Construction.Name = "";
  Value Place = Construction.ResultPlace =
      Mem.placeOf({Values.unknown(Symbol::Foreign, describe(Context, Call.Site),
                                  Reason::ComputedOutOfSight)});
  if (!runOneOf(Construction, membersFor(Construction, Class), Place))
    return std::nullopt;
  return Operand{Mem.load(Place)};
}

/// The converse: a model's function stands for the constructor of a class whose
/// objects are plain values.
std::optional<Operand> ModelCalls::constructByFunction(const Invocation &Call) {
  const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Call.Callee);
  QualType T = Constructor ? Constructor->getFunctionObjectParameterType()
               : !Call.Callee && Call.ResultPlace && Call.Name.empty()
                   ? Call.ObjectType
                   : QualType();
  if (!classOf(T) || !Unit.isPlaceholder(T))
    return std::nullopt;
  Invocation Function = Call;
  Function.Callee = nullptr;
  std::optional<Operand> Made =
      runOneOf(Function, E.Libraries.functionsNamed(nameOf(classOf(T))), {});
  if (Made)
    Mem.store(Call.This, Mem.valueOf(*Made));
  return Made;
}

/// The models of what the unresolved \p Call names. Its name has lost its
/// scope, so the text tells which of several namesakes is meant.
static ModelIndex::Functions functionsNamedBy(WalkState &E,
                                              const Invocation &Call) {
  ModelIndex::Functions Found = E.Libraries.functionsNamed(Call.Name);
  if (Found.size() < 2 || Call.NameLoc.isInvalid())
    return Found;
  ModelIndex::Functions InScope = E.Libraries.functionsNamed(
      (scopeBefore(Call.NameLoc, E.Context) + Call.Name).str());
  return InScope.empty() ? Found : InScope;
}

std::optional<Operand> ModelCalls::call(const Invocation &Call) {
  const FunctionDecl *F = Call.declaration();
  if (F && (isInModel(F) || Prog.callsUserCode(F)))
    return std::nullopt;
  if (std::optional<Operand> Same = compareExtents(Call))
    return Same;
  if (!Call.This && operatorOf(Call))
    return hasUserBody(F) ? std::nullopt : callFreeOperator(Call);
  if (!Call.This && F)
    return runOneOf(Call, E.Libraries.functionsFor(F), {});
  if (!Call.This) {
    std::optional<Operand> Result =
        runOneOf(Call, functionsNamedBy(E, Call), {});
    return Result ? Result : constructByName(Call);
  }
  if (std::optional<Operand> Made = constructByFunction(Call))
    return Made;

  if (F && !E.Libraries.classFor(cast<CXXMethodDecl>(F)->getParent()) &&
      !E.Libraries.classFor(classOf(Call.ObjectType)))
    return std::nullopt;
  Value Object = completeObject(Values, Call.This);
  const CXXRecordDecl *Class = receiverOf(E, Call, Object);
  if (!Class)
    return std::nullopt;
  if (std::optional<Operand> Result =
          runOneOf(Call, membersFor(Call, Class), Object))
    return Result;
  // The library's own body would not see what the model has stored.
  if (isStandard(Class))
    return Opaque.call(Call);
  // Nor does a member of a base class reach it, though it may change it.
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(F);
  if (Object.Data == Call.This.Data || !Method || Method->isConst() ||
      isa<CXXConstructorDecl, CXXDestructorDecl>(Method) ||
      !(mayResize(Call.Name) || Call.IsDiscarded ||
        CXXOperatorCallExpr::isAssignmentOp(operatorOf(Call))))
    return std::nullopt;
  Invocation OnWhole = Call;
  OnWhole.This = Object;
  return Opaque.call(OnWhole);
}

} // namespace launchlint
