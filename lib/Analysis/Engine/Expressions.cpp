//===- Expressions.cpp - Names, members and literals ----------------------===//

#include "Expressions.h"
#include "AST/Classes.h"
#include "GuessedNames.h"
#include "Models/Extents.h"
#include "Models/Models.h"
#include "launchlint/Frontend/Models.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace launchlint {

Operand ExprEvaluator::evaluateReference(const DeclRefExpr *Ex) {
  const ValueDecl *D = Ex->getDecl();
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    return {Values.function(F)};
  if (Reason Why = whyNameIsGuessed(E, Ex)) {
    const Decl *Owner =
        qualifierOf(Ex) ? static_cast<const Decl *>(qualifierOf(Ex)) : D;
    Value &Known = UnresolvedNames[{nameOf(D).str(), Owner}];
    if (!Known)
      Known = guessedConstant(E, describe(Context, Ex), Ex, Why);
    return {Known};
  }
  if (const auto *Constant = dyn_cast<EnumConstantDecl>(D)) {
    const Expr *Init = Constant->getInitExpr();
    Value V = Init && !isInSystemHeader(D)
                  ? Ops.as(E.valueOf(Init), Ex->getType())
                  : Ops.fold(Ex);
    if (!V || D->isInvalidDecl())
      return E.giveUpOn(Ex);
    return {isInSystemHeader(D) ? V
                                : Stack.named(V, nameOf(D), D->getLocation())};
  }
  return {Vars.lookUp(D), true};
}

Operand ExprEvaluator::member(Value Place, StringRef Name,
                              bool OfDeviceProperties) {
  Value Member = Values.select(Place, Values.key(Name));
  if (Value Property = deviceProperty(Models, Member, Name, OfDeviceProperties))
    return {Mem.allocate(Property), true};
  return {Member, true};
}

Operand ExprEvaluator::evaluateMember(const MemberExpr *Ex) {
  Value Place = E.objectOf(Ex->getBase(), Ex->isArrow());
  if (Ex->isArrow() && !Flow.DryRuns)
    Values.follow(Place, Mem.path());
  const auto *Field = dyn_cast<FieldDecl>(Ex->getMemberDecl());
  if (!Field)
    return isa<VarDecl>(Ex->getMemberDecl())
               ? Operand{Vars.lookUp(Ex->getMemberDecl()), true}
           : isa<EnumConstantDecl>(Ex->getMemberDecl()) && Ops.fold(Ex)
               ? Operand{Ops.fold(Ex)}
               : E.giveUpOn(Ex);
  if (Stack.Top->IsLibrary && isInModel(Field))
    return {selectModelField(E, Place, Field), true};
  if (nameOf(Field->getParent()) == "cudaDeviceProp")
    return member(Place, nameOf(Field), true);

  if (Field->getParent()->isUnion()) {
    // What was stored as one member must not outlive a use of another.
    Value Old = Mem.load(Place);
    if (any_of(Old->parts(),
               [&](const auto &P) { return P.first != Values.key(Field); })) {
      Values.forget(Old);
      Mem.store(Place, Values.lost(Mem.nameOf(Place), Reason::Union));
    }
  }
  Value Member = Values.select(Place, Values.key(Field));
  if (Field->isBitField())
    return {Mem.allocate(Values.lost(nameOf(Field), Reason::BitField)), true};
  if (Field->getType()->isReferenceType())
    return {Mem.load(Member), true};

  settleField(E, Member, Field);
  return {Member, true};
}

/// The place of an element of the array that begins at \p First. In a table
/// whose elements are all known it is one of them, since an index beyond it is
/// undefined.
static Value selectElement(WalkState &E, Value First, const Term *Index,
                           uint64_t Length) {
  // It is one of the rows of a table.
  if (First->is(Datum::Choice))
    return E.Values.choose(First->Scalar,
                           selectElement(E, First->first(), Index, Length),
                           selectElement(E, First->second(), Index, Length));
  Value Array = {E.Values.parentOf(First).Data, First.Trail};
  if (Index->isConstant() || MaxTableLength.isExceededBy(Length) ||
      E.Flow.DryRuns || Index->Bounds.Hi < 0 ||
      E.Mem.load(Array)->parts().size() != Length)
    return E.Values.select(Array, Index);
  Range Possible = Index->Bounds.meet({0, Int(Length) - 1});
  Value Place = E.Values.select(Array, E.Values.index(Possible.Hi));
  for (Int I = Possible.Hi; I-- > Possible.Lo;)
    Place = E.Values.choose(E.Terms.equal(Index, E.Terms.constant(I)),
                            E.Values.select(Array, E.Values.index(I)), Place);
  return Place;
}

static bool isKnownPointer(Value V) {
  return V->is(Datum::Choice)
             ? isKnownPointer(V->first()) && isKnownPointer(V->second())
             : V->is(Datum::Pointer);
}

/// Clang takes an index of no known type for the array, as in `2[a]`.
static const Expr *baseOf(const ArraySubscriptExpr *Ex) {
  return Ex->getRHS()->getType()->isPointerType() ? Ex->getRHS() : Ex->getLHS();
}
static const Expr *indexOf(const ArraySubscriptExpr *Ex) {
  return baseOf(Ex) == Ex->getLHS() ? Ex->getRHS() : Ex->getLHS();
}

/// Clang looks for no `operator[]` when the index did not resolve.
static std::optional<Operand> subscriptByModel(ModelCalls &ModelHeaders,
                                               Memory &Mem,
                                               const ArraySubscriptExpr *Ex,
                                               Operand Base, Value Index) {
  Invocation Call;
  Call.ObjectType = baseOf(Ex)->getType();
  if (!Call.ObjectType->isRecordType())
    return std::nullopt;
  Call.Site = Ex;
  Call.Name = "operator[]";
  Call.This = Mem.placeOf(Base);
  Call.Arguments = {{Index}};
  Call.Written = {indexOf(Ex)};
  return ModelHeaders.call(Call);
}

Operand ExprEvaluator::evaluateSubscript(const ArraySubscriptExpr *Ex) {
  Operand Base = evaluate(baseOf(Ex));
  Value Index = Values.toNumber(E.valueOf(indexOf(Ex)));
  Value Whole = Mem.valueOf(Base);
  // An index into an array that is named stays within that array.
  const auto *Decay = dyn_cast<ImplicitCastExpr>(baseOf(Ex));
  if (const ConstantArrayType *Array =
          Decay && Decay->getCastKind() == CK_ArrayToPointerDecay
              ? Context.getAsConstantArrayType(Decay->getSubExpr()->getType())
              : nullptr;
      Array && isKnownPointer(Whole) &&
      Index->Scalar->Bounds.Lo < Int(Array->getZExtSize()))
    return {selectElement(E, Whole, Index->Scalar, Array->getZExtSize()), true};

  if (Ex->isTypeDependent())
    if (std::optional<Operand> Element =
            subscriptByModel(ModelHeaders, Mem, Ex, Base, Index))
      return *Element;
  // `t.sizes()[1]` is a number, and so no dim3.
  if (Origin *Sizes = Whole->origin();
      Sizes && Sizes->IsGetter && Sizes->InParent == Values.key("size")) {
    Value Extent = Values.toNumber(Values.part(Whole, Index->Scalar));
    relateExtents(Terms, Values, *Sizes->Parent);
    return {Extent};
  }

  // Without a type, only the value tells an array from a pointer.
  bool IsArray =
      baseOf(Ex)->getType()->isArrayType() || Whole->is(Datum::Aggregate) ||
      (Whole->is(Datum::Unknown) && !baseOf(Ex)->getType()->isPointerType());
  if (IsArray)
    return {Values.select(Mem.placeOf(Base), Index->Scalar), true};
  return {Ops.offset(Whole, Index), true};
}

static bool isFailedAssertion(const Expr *Ex, const ASTContext &Context) {
  std::optional<CallSyntax> Call = asCall(asWritten(Ex), Context);
  return Call && Call->Name == "__assert_fail";
}

Operand
ExprEvaluator::evaluateConditional(const AbstractConditionalOperator *Ex) {
  if (const auto *Short = dyn_cast<BinaryConditionalOperator>(Ex)) {
    Operand Common = evaluate(Short->getCommon());
    Bound[Short->getOpaqueValue()] = Common;
  }
  // A number is read at once, since a choice of places hides a clamp.
  bool ByValue = !Ex->isGLValue() || Ex->getType().isConstQualified();
  auto Arm = [&](const Expr *A) {
    return ByValue ? Operand{E.valueOf(A)} : evaluate(A);
  };
  Value Test = E.test(Ex->getCond());
  // No caller can promise what the device answers, and NDEBUG drops the test.
  if (isFailedAssertion(Ex->getFalseExpr(), Context) &&
      any_of(symbolsOf(Test->Scalar), [&](const Term *S) {
        return E.Facts.Queries.count(S) &&
               E.Facts.Queries[S].What == DeviceQuery::BlockFits;
      }))
    return {Values.zero()};
  return Flow.branch(
      Test, [&] { return Arm(Ex->getTrueExpr()); },
      [&] { return Arm(Ex->getFalseExpr()); });
}

/// Evaluates a literal, or another expression with no variable, such as
/// `sizeof`.
Operand ExprEvaluator::evaluateLiteral(const Expr *Ex) {
  auto It = Literals.find(Ex);
  if (It == Literals.end()) {
    if (Unit.isGuessed(Ex->getBeginLoc())) {
      StringRef Macro = macroOf(Ex->getExprLoc(), Context).Name;
      return {guessedConstant(
          E, Macro.empty() ? describe(Context, Ex) : Macro.str(), Ex)};
    }
    Value V = Ops.fold(Ex);
    if (!V)
      return E.giveUpOn(Ex);
    It = Literals
             .try_emplace(Ex, V,
                          isa<IntegerLiteral>(Ex)
                              ? macroOf(Ex->getExprLoc(), Context)
                              : MacroSyntax())
             .first;
  }
  auto [V, Macro] = It->second;
  return {Stack.named(V, Macro.Name, Macro.Definition)};
}

Operand ExprEvaluator::evaluateOther(const Expr *Ex) {
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Ex);
      Operator && mayBeBuiltIn(Operator))
    return evaluateUnresolvedOperator(Operator);
  if (std::optional<CallSyntax> Call = asCall(Ex, Context))
    return Calls.evaluateCall(Ex, *Call);
  if (isa<RecoveryExpr, OverloadExpr, CXXDependentScopeMemberExpr,
          DependentScopeDeclRefExpr>(Ex))
    return evaluateUnresolved(Ex);
  if (isa<CXXConstructExpr, InitListExpr, ParenListExpr, CXXParenListInitExpr,
          CXXUnresolvedConstructExpr, ArrayInitLoopExpr>(Ex)) {
    Value Place =
        Mem.allocate(Values.lost("a temporary", Reason::Uninitialized));
    Place->Target->Class = classOf(Ex->getType());
    E.initialize(Place, Ex->getType(), Ex);
    Place->Target->OutOfScope = true;
    return {Mem.load(Place)};
  }
  if (isa<ImplicitValueInitExpr, CXXScalarValueInitExpr, CXXNullPtrLiteralExpr,
          GNUNullExpr>(Ex))
    return {Values.zero()};
  if (isa<clang::StringLiteral, PredefinedExpr>(Ex)) {
    Value Place =
        Mem.allocate(Values.unknown(Symbol::Foreign, "a string", Reason::Text));
    Place->Target->IsConst = true;
    return {Place, true};
  }
  if (const auto *Trait = dyn_cast<UnaryExprOrTypeTraitExpr>(Ex);
      Trait && Unit.isPlaceholder(Trait->getTypeOfArgument()))
    return {Values.unknown(Symbol::Foreign, describe(Context, Ex),
                           Reason::MeasuresTypeOutOfSight)};
  if (const NamedDecl *Chosen = guessedPartOfSize(E, Ex)) {
    Value &Size = UnresolvedNames[{describe(Context, Ex), Chosen}];
    return {Size ? Size : Size = guessedSize(E, Ex)};
  }
  return evaluateLiteral(Ex);
}

Operand ExprEvaluator::evaluate(const Expr *Ex) {
  if (!Ex || !E.tick())
    return {Values.zero()};
  Ex = Ex->IgnoreParens();
  if (!E.Shifted.empty() && E.Shifted.erase(Ex))
    return evaluateShifted(Ex);
  if (const auto *Cast = dyn_cast<CastExpr>(Ex))
    return evaluateCast(Cast);
  if (const auto *Binary = dyn_cast<BinaryOperator>(Ex))
    return evaluateBinary(Binary);
  if (const auto *Full = dyn_cast<FullExpr>(Ex))
    return Dtors.inFullExpression([&] { return evaluate(Full->getSubExpr()); });

  switch (Ex->getStmtClass()) {
  case Stmt::DeclRefExprClass:
    return evaluateReference(cast<DeclRefExpr>(Ex));
  case Stmt::IntegerLiteralClass:
    return evaluateLiteral(Ex);
  case Stmt::MemberExprClass:
    return evaluateMember(cast<MemberExpr>(Ex));
  case Stmt::UnaryOperatorClass:
    return evaluateUnary(cast<UnaryOperator>(Ex));
  case Stmt::ArraySubscriptExprClass:
    return evaluateSubscript(cast<ArraySubscriptExpr>(Ex));
  case Stmt::ConditionalOperatorClass:
  case Stmt::BinaryConditionalOperatorClass:
    return evaluateConditional(cast<AbstractConditionalOperator>(Ex));
  case Stmt::MaterializeTemporaryExprClass: {
    const auto *Temporary = cast<MaterializeTemporaryExpr>(Ex);
    return {Dtors.isNeeded(Ex->getType())
                ? Dtors.materialize(Temporary->getSubExpr(),
                                    Temporary->getStorageDuration())
                : E.placeOf(Temporary->getSubExpr()),
            true};
  }
  case Stmt::CXXDeleteExprClass:
    Dtors.evaluateDelete(cast<CXXDeleteExpr>(Ex));
    return {Values.zero()};
  case Stmt::CompoundLiteralExprClass:
    return {E.placeOf(cast<CompoundLiteralExpr>(Ex)->getInitializer()), true};
  case Stmt::CXXBindTemporaryExprClass:
    return evaluate(cast<CXXBindTemporaryExpr>(Ex)->getSubExpr());
  case Stmt::CXXDefaultArgExprClass:
    return evaluate(cast<CXXDefaultArgExpr>(Ex)->getExpr());
  case Stmt::CXXDefaultInitExprClass:
    if (const FieldDecl *Field = cast<CXXDefaultInitExpr>(Ex)->getField();
        Unit.hasAlternative(Field, SourceLocation()))
      return {
          guessedConstant(E, nameOf(Field), Field->getInClassInitializer())};
    return evaluate(cast<CXXDefaultInitExpr>(Ex)->getExpr());
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return evaluate(cast<CXXRewrittenBinaryOperator>(Ex)->getSemanticForm());
  case Stmt::SubstNonTypeTemplateParmExprClass: {
    const auto *Parameter = cast<SubstNonTypeTemplateParmExpr>(Ex);
    if (isArgumentGuessed(E, Parameter)) {
      std::string Name = describe(Context, Ex);
      Value &Known = UnresolvedNames[{Name, Parameter->getAssociatedDecl()}];
      if (!Known)
        Known = guessedConstant(E, Name, Parameter->getReplacement());
      return {Known};
    }
    // The argument has been folded, and with it where it came from.
    Operand Argument = evaluate(Parameter->getReplacement());
    Step S;
    S.What = Step::Access;
    S.Guessed = Prog.hasGuessedConstants();
    Argument.V.Trail = Values.step(S);
    return Argument;
  }
  case Stmt::OpaqueValueExprClass: {
    const auto *Placeholder = cast<OpaqueValueExpr>(Ex);
    auto It = Bound.find(Placeholder);
    return It != Bound.end() ? It->second
                             : evaluate(Placeholder->getSourceExpr());
  }
  case Stmt::CXXThisExprClass:
    return {Stack.thisPointer()};
  case Stmt::LambdaExprClass:
    return {Vars.evaluateLambda(cast<LambdaExpr>(Ex))};
  case Stmt::CXXNewExprClass:
    return {Inits.evaluateNew(cast<CXXNewExpr>(Ex))};
  case Stmt::CXXStdInitializerListExprClass:
    return {Inits.evaluateInitializerList(cast<CXXStdInitializerListExpr>(Ex))};
  case Stmt::CXXThrowExprClass:
    Throws.executeThrow(cast<CXXThrowExpr>(Ex));
    return {Values.zero()};
  case Stmt::StmtExprClass:
    return Stmts.executeCompound(cast<StmtExpr>(Ex)->getSubStmt());
  default:
    return evaluateOther(Ex);
  }
}

} // namespace launchlint
