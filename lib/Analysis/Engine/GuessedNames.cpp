//===- GuessedNames.cpp - Names that a missing header may rebind ----------===//

#include "GuessedNames.h"
#include "AST/Classes.h"
#include "AST/Syntax.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// A trait of a placeholder has the value for that, and the real type may
/// choose another.
static bool isTraitOfUnknown(WalkState &E, const DeclRefExpr *Ref) {
  auto IsUnknown = [&](QualType T) {
    return E.Unit.isPlaceholder(withoutPointers(T));
  };
  // The member may be inherited, as `value` is from `std::false_type`.
  const CXXRecordDecl *Named = qualifierOf(Ref);
  return isSpecializedBy(Ref->getDecl(), IsUnknown) ||
         (Named && isSpecializedBy(Named, IsUnknown));
}

/// A size of 0 in a primary template is there to be specialised.
static bool awaitsSpecialization(WalkState &E, const VarDecl *V) {
  const auto *Class =
      dyn_cast<ClassTemplateSpecializationDecl>(V->getDeclContext());
  const Expr *Init = V->getAnyInitializer();
  const auto *Literal =
      Init ? dyn_cast<IntegerLiteral>(Init->IgnoreParenImpCasts()) : nullptr;
  return Class && !Class->isExplicitSpecialization() &&
         isa<ClassTemplateDecl *>(Class->getSpecializedTemplateOrPartial()) &&
         !isInSystemHeader(V) && Literal && Literal->getValue().isZero() &&
         !E.Unit.isComplete();
}

static Reason whyDefaultIsGuessed(WalkState &E) {
  return {Reason::ReplaceableDefault, E.Unit.deciderOfGuesses()};
}

Value guessedConstant(WalkState &E, const Twine &Name, const Expr *Default,
                      Reason Why) {
  Value V = E.Values.unknown(Symbol::Foreign, Name,
                             Why ? Why : whyDefaultIsGuessed(E));
  V->Source->Meaning.MayBeFixed = true;
  return Default && (!Why || Why.is(Reason::ReplaceableDefault)) &&
                 !Default->isValueDependent()
             ? E.Values.presume(V, E.Ops.fold(Default))
             : V;
}

static const NamedDecl *guessedPartOf(WalkState &E, QualType T,
                                      SourceLocation Use,
                                      DenseSet<const Decl *> &Seen) {
  if (const auto *Alias = T->getAs<TypedefType>())
    return E.Unit.hasAlternative(Alias->getDecl(), Use)
               ? Alias->getDecl()
               : guessedPartOf(E, Alias->desugar(), Use, Seen);
  if (const clang::ArrayType *Array = T->getAsArrayTypeUnsafe())
    return guessedPartOf(E, Array->getElementType(), Use, Seen);
  const RecordDecl *Record = T->getAsRecordDecl();
  if (!Record || isInSystemHeader(Record) || !Seen.insert(Record).second)
    return nullptr;
  if (E.Unit.hasAlternative(Record, Use))
    return Record;
  for (const FieldDecl *Field : Record->fields())
    if (const NamedDecl *Part =
            E.Unit.hasAlternative(Field, Use)
                ? Field
                : guessedPartOf(E, Field->getType(), Use, Seen))
      return Part;
  return nullptr;
}

const NamedDecl *guessedPartOfSize(WalkState &E, const Expr *Ex) {
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(Ex);
  DenseSet<const Decl *> Seen;
  return Size && E.Unit.hasOpenCode()
             ? guessedPartOf(E, Size->getTypeOfArgument(), Ex->getBeginLoc(),
                             Seen)
             : nullptr;
}

Value guessedSize(WalkState &E, const Expr *Ex) {
  constexpr Int WidestNumber = 16;
  Value Size = guessedConstant(E, describe(E.Context, Ex), Ex);
  Size->Source->Bounds = std::make_unique<Range>(
      cast<UnaryExprOrTypeTraitExpr>(Ex)->getTypeOfArgument()->isScalarType()
          ? Range{1, WidestNumber}
          : Range::atLeast(1));
  return Size;
}

/// What the call of a frame at or above \p From wrote for \p Parameter, or
/// null.
static const Expr *argumentFor(const SubstNonTypeTemplateParmExpr *Parameter,
                               const Frame *From) {
  for (; From; From = From->Caller) {
    const auto *Call = dyn_cast_or_null<CallExpr>(From->Call->Site);
    const auto *Ref =
        Call ? dyn_cast<DeclRefExpr>(Call->getCallee()->IgnoreParenImpCasts())
             : nullptr;
    if (Ref &&
        declaresSameEntity(Ref->getDecl(), Parameter->getAssociatedDecl()) &&
        Parameter->getIndex() < Ref->getNumTemplateArgs())
      if (const TemplateArgument &Written =
              Ref->getTemplateArgs()[Parameter->getIndex()].getArgument();
          Written.getKind() == TemplateArgument::Expression)
        return Written.getAsExpr();
  }
  return nullptr;
}

/// Whether an open conditional chose a part of the constant \p Ex.
static bool isConstantGuessed(WalkState &E, const Expr *Ex,
                              DenseSet<const Expr *> &Seen) {
  return Ex && Seen.insert(Ex).second && anyNode(Ex, [&](const Stmt *S) {
           if (const auto *Outer = dyn_cast<SubstNonTypeTemplateParmExpr>(S))
             return isConstantGuessed(E, argumentFor(Outer, E.Stack.Top), Seen);
           const auto *Ref = dyn_cast<DeclRefExpr>(S);
           if (!Ref)
             return isa<IntegerLiteral>(S) &&
                    E.Unit.isGuessed(S->getBeginLoc());
           const auto *V = dyn_cast<VarDecl>(Ref->getDecl());
           return E.Unit.hasAlternative(Ref->getDecl(), Ref->getLocation()) ||
                  (V && isConstantGuessed(E, V->getAnyInitializer(), Seen));
         });
}

bool isArgumentGuessed(WalkState &E,
                       const SubstNonTypeTemplateParmExpr *Parameter) {
  DenseSet<const Expr *> Seen;
  return E.Prog.hasGuessedConstants() &&
         isConstantGuessed(E, argumentFor(Parameter, E.Stack.Top), Seen);
}

Reason whyNameIsGuessed(WalkState &E, const DeclRefExpr *Ref) {
  const auto *V = dyn_cast<VarDecl>(Ref->getDecl());
  if (V ? !V->isFileVarDecl() : !isa<EnumConstantDecl>(Ref->getDecl()))
    return Reason::None;
  if ((!V || arithmeticOf(V->getType(), E.Context) ||
       V->getType().isConstQualified()) &&
      !isInSystemHeader(Ref->getDecl()) &&
      (E.Unit.hasAlternative(Ref->getDecl(), Ref->getLocation()) ||
       ((!V || V->getType().isConstQualified()) &&
        E.Unit.isGuessed(Ref->getLocation()))))
    return whyDefaultIsGuessed(E);
  if (isTraitOfUnknown(E, Ref))
    return Reason::DependsOnTypeOutOfSight;
  if (V && awaitsSpecialization(E, V))
    return Reason::SpecializedOutOfSight;
  if (is_contained(E.Stack.GivenToMacro, Ref->getDecl()))
    return Reason::RedeclaredByMissingMacro;
  if (V && !V->isStaticDataMember() && !Ref->hasQualifier() &&
      V->getType()->isIntegerType() && !namesConstant(nameOf(V)) &&
      hasUnknownBase(E.Unit, E.Stack.Top->Call->Callee))
    return Reason::MemberOfBaseOutOfSight;
  return Reason::None;
}

/// Whether \p Call chose among overloads for a placeholder, where the real type
/// may choose another.
static bool isChosenForPlaceholder(WalkState &E, const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (Call.Written.size() != F->getNumParams())
    return false;
  auto IsGuess = [&](const auto &Pair) {
    const auto &[Argument, P] = Pair;
    QualType T = withoutPointers(asWritten(Argument)->getType());
    return !T.isNull() && !T->isDependentType() && T->isRecordType() &&
           T->getAsRecordDecl()->field_empty() && E.Unit.isPlaceholder(T) &&
           (F->getPrimaryTemplate() || !E.Context.hasSameUnqualifiedType(
                                           T, withoutPointers(P->getType())));
  };
  const DeclContext *Scope = F->getDeclContext()->getRedeclContext();
  return any_of(zip(Call.Written, F->parameters()), IsGuess) &&
         !Scope->lookup(F->getDeclName()).isSingleResult();
}

/// Whether the callee reads no argument, and does not take them as they are.
/// Its parameters then serve only to lose against a better overload.
static bool isFallback(WalkState &E, const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (isa<CXXMethodDecl>(F) ||
      any_of(F->parameters(),
             [](const ParmVarDecl *P) { return P->isReferenced(); }))
    return false;
  return Call.Written.size() > F->getNumParams() ||
         any_of(zip(Call.Written, F->parameters()), [&](const auto &Pair) {
           const auto &[Argument, P] = Pair;
           return !E.Context.hasSameUnqualifiedType(
               withoutPointers(asWritten(Argument)->getType()),
               withoutPointers(P->getType()));
         });
}

Reason whyOverloadIsGuessed(WalkState &E, const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (!hasUserBody(F) || !F->getIdentifier() ||
      !arithmeticOf(F->getReturnType(), E.Context))
    return Reason::None;
  if (isChosenForPlaceholder(E, Call))
    return Reason::OverloadOfTypeOutOfSight;
  if (isFallback(E, Call) && !E.Unit.isComplete())
    return Reason::BetterOverloadMissing;
  return Reason::None;
}

} // namespace launchlint
