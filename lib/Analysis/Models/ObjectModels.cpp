//===- ObjectModels.cpp - Library calls that depend on types --------------===//

#include "AST/Classes.h"
#include "Models.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace launchlint {

/// A smart pointer is held as the pointer that it owns.
static ModelResult makeOwned(ModelContext &C, const Invocation &Call) {
  const TemplateArgumentList *Arguments =
      Call.Callee ? Call.Callee->getTemplateSpecializationArgs() : nullptr;
  if (!Arguments || Arguments->get(0).getKind() != TemplateArgument::Type)
    return std::nullopt;
  QualType T = Arguments->get(0).getAsType();
  const CXXRecordDecl *Class = T->isArrayType() ? nullptr : classOf(T);
  if (!Class || isInSystemHeader(Class) || C.isPlaceholder(T))
    return std::nullopt;

  // Overloads are not resolved, so one constructor must be all that can fit.
  const CXXConstructorDecl *Only = nullptr;
  for (const Decl *D : Class->decls()) {
    const auto *Each = dyn_cast_or_null<CXXConstructorDecl>(D->getAsFunction());
    if (!Each || Each->isCopyOrMoveConstructor() ||
        Call.Arguments.size() < Each->getMinRequiredArguments() ||
        Call.Arguments.size() > Each->getNumParams())
      continue;
    if (Only || Each->isTemplated() || !Each->isUserProvided())
      return std::nullopt;
    Only = Each;
  }
  if (!Only ||
      !all_of(zip(Call.Written, Only->parameters()), [&](const auto &Pair) {
        QualType Given = std::get<0>(Pair)->getType(),
                 Wanted = std::get<1>(Pair)->getType();
        return (arithmeticOf(Given, C.Context) &&
                arithmeticOf(Wanted, C.Context)) ||
               (Given->isNullPtrType() && Wanted->isPointerType()) ||
               (Given->isPointerType() &&
                C.Context.hasSameUnqualifiedType(Given, Wanted)) ||
               (Wanted->isReferenceType() &&
                C.Context.hasSameUnqualifiedType(Given,
                                                 Wanted->getPointeeType()));
      }))
    return std::nullopt;

  Invocation Construction = Call;
  Construction.Callee = representative(Only);
  Construction.ResultPlace = {};
  Construction.This = C.Mem.allocate(C.Values.lost(
      describe(C.Context, Call.Site), Reason::MayBeUninitialized));
  Construction.This->Target->IsOnHeap = true;
  Construction.This->Target->Class = Class;
  C.mayThrow();
  C.call(Construction);
  return Operand{Construction.This};
}

/// What captures nothing does the same whichever call runs it.
static ModelResult callOnce(ModelContext &C, const Invocation &Call) {
  Value Action = C.argument(Call, 1);
  if (Call.Arguments.size() != 2 || !Action->is(Datum::Closure) ||
      Action->Lambda->capture_size())
    return std::nullopt;
  // A variable that it sets may have been set again since.
  auto ReachesState = [](const Stmt *S) {
    if (const auto *V = namedBy<VarDecl>(S))
      return V->hasGlobalStorage() && !V->getType().isConstQualified();
    const auto *F = namedBy<FunctionDecl>(S);
    return F && !isInSystemHeader(F) && !F->hasAttr<CUDAGlobalAttr>();
  };
  if (anyNode(Action->Lambda->getBody(), ReachesState))
    return std::nullopt;
  Invocation Inner;
  Inner.Site = Call.Site;
  return C.call(Action, Inner);
}

/// `(type, number, closure, number, closure, ...)`. A number below 0 is that of
/// a type that the model lacks.
static ModelResult dispatch(ModelContext &C, const Invocation &Call) {
  Value Type = C.argument(Call, 0);
  bool IsKnown = Type->is(Datum::Number) && !Type->Scalar->has(Symbol::Lost);
  SmallVector<ModelContext::Case> Cases;
  for (size_t I = 1; I + 1 < Call.Arguments.size(); I += 2) {
    Value Number = C.Values.toNumber(C.argument(Call, I));
    Cases.push_back({IsKnown && Number->Scalar->Bounds.Lo >= 0
                         ? C.Ops.arithmetic(BO_EQ, Type, Number)
                         : Value(),
                     C.argument(Call, I + 1)});
  }
  C.callOneOf(Cases, Call);
  return Operand{C.Values.unknown(Symbol::Foreign, "a dispatch macro's result",
                                  Reason::ComputedOutOfSight)};
}

static ModelResult setBytes(ModelContext &C, const Invocation &Call) {
  Value Place = C.argument(Call, 0);
  QualType T = Call.Written[0]->IgnoreParenCasts()->getType();
  T = T->isArrayType() ? T : T->getPointeeType();
  auto Is = [&](unsigned I, Int Wanted) {
    return C.numberAt(Call, I)->is(Wanted);
  };
  if (!Place->is(Datum::Pointer) || T.isNull() || T->isIncompleteType() ||
      T->isDependentType() || !T->isConstantSizeType() || C.isPlaceholder(T) ||
      !Is(1, 0) || !Is(2, C.Context.getTypeSizeInChars(T).getQuantity()))
    return std::nullopt;
  C.assign(T->isArrayType() ? C.Values.parentOf(Place) : Place, C.Values.zero(),
           Call.NameLoc);
  return Operand{Place};
}

/// Finds the place and the type of each element of the pair or tuple at \p
/// Place.
static void findElements(ModelContext &C, Value Place,
                         const CXXRecordDecl *Class,
                         std::map<int64_t, std::pair<Value, QualType>> &Found) {
  const auto *Instance =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
  if (!Instance)
    return;
  // In a tuple each lies in a base whose first template argument is its index.
  const TemplateArgument &First = Instance->getTemplateArgs()[0];
  for (const FieldDecl *Field : Class->fields()) {
    Value Member = C.Values.select(Place, C.Values.key(Field));
    if (Field->getType()->isReferenceType())
      Member = C.Mem.load(Member);
    Found[First.getKind() == TemplateArgument::Integral
              ? First.getAsIntegral().getExtValue()
              : Field->getFieldIndex()] = {Member, Field->getType()};
  }
  for (const CXXBaseSpecifier &Base : Class->bases())
    findElements(C, C.Values.selectBase(Place, classOf(Base.getType()), false),
                 classOf(Base.getType()), Found);
}

ModelResult assignTuple(ModelContext &C, const Invocation &Call) {
  std::map<int64_t, std::pair<Value, QualType>> To, From;
  findElements(C, Call.This, cast<CXXMethodDecl>(Call.Callee)->getParent(), To);
  findElements(C, C.Mem.placeOf(Call.Arguments[0]),
               classOf(Call.Written[0]->getType()), From);
  for (const auto &[Index, Target] : To) {
    QualType T = Target.second.getNonReferenceType();
    if (nameOf(classOf(T)) == "_Swallow_assign")
      continue;
    auto It = From.find(Index);
    if (It == From.end())
      return std::nullopt;
    QualType Given = It->second.second.getNonReferenceType();
    if (arithmeticOf(T, C.Context)
            ? !arithmeticOf(Given, C.Context)
            : !T.isTriviallyCopyableType(C.Context) ||
                  !C.Context.hasSameUnqualifiedType(T, Given))
      return std::nullopt;
  }
  if (To.empty() || To.size() != From.size())
    return std::nullopt;
  // One by one, as the library does it.
  for (const auto &[Index, Target] : To)
    if (QualType T = Target.second.getNonReferenceType();
        nameOf(classOf(T)) != "_Swallow_assign")
      C.assign(Target.first,
               C.Ops.as(C.Ops.as(C.Mem.load(From[Index].first),
                                 From[Index].second.getNonReferenceType()),
                        T),
               Call.Site->getExprLoc());
  return Operand{Call.This, true};
}

ArrayRef<ModelEntry> objectModels() {
  static constexpr ModelEntry Models[] = {
      {"make_unique", 0, makeOwned},
      {"make_shared", 0, makeOwned},
      {"call_once", 2, callOnce},
      {"memset", 3, setBytes},
      {"__launchlint_dispatch", 3, dispatch},
  };
  return Models;
}

} // namespace launchlint
