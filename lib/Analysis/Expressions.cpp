//===- Expressions.cpp - Names, members and literals ----------------------===//

#include "Evaluator.h"
#include "Models.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace launchlint {

static Range enumeratorsOf(const EnumDecl *Enum) {
  Range Hull = {Range::Infinity, -Range::Infinity};
  for (const EnumConstantDecl *Constant : Enum->enumerators())
    Hull = Hull.join(
        Range::point(Constant->getInitVal().extOrTrunc(64).getSExtValue()));
  return Hull.isEmpty() ? Range() : Hull;
}

Value Evaluator::as(Value V, QualType T) {
  std::optional<Arithmetic> Type = arithmeticOf(T, Context);
  if (!Type)
    return V;
  if (const auto *Enum = T->getAs<EnumType>();
      Enum && V->is(Datum::Unknown) && !V->Source->Scalar) {
    V->Source->Meaning.IsFlag = true;
    if (!V->Source->Meaning.isOpaque())
      V->Source->Meaning.Enumerators = enumeratorsOf(Enum->getDecl());
  }
  return Values.toNumber(V, *Type);
}

Value Evaluator::placeOf(Operand O) {
  if (O.IsPlace)
    return O.V;
  return Values.pointer(Temporaries.emplace_back(Values.object(O.V)));
}

Value Evaluator::test(const Expr *E) {
  Value V = valueOf(E);
  return Values.number(Values.truth(V), BoolType, V.Trail);
}

Key Evaluator::key(const FieldDecl *Field) {
  if (const IdentifierInfo *Name = Field->getIdentifier())
    return Name;
  return Field;
}

/// Leaves \p E, which has no variable in it, to Clang's constant folder.
Value Evaluator::evaluateConstant(const Expr *E) {
  std::optional<Arithmetic> Type = arithmeticOf(E->getType(), Context);
  Expr::EvalResult Result;
  if (!Type || E->isValueDependent() || !E->EvaluateAsRValue(Result, Context) ||
      Result.HasSideEffects)
    return {};
  if (Result.Val.isFloat())
    return Values.number(
        Terms.constant(encodeReal(Result.Val.getFloat().convertToDouble()),
                       *Type),
        *Type);
  if (!Result.Val.isInt())
    return {};
  const llvm::APSInt &N = Result.Val.getInt();
  return Values.integer(
      N.isSigned() ? Int(N.getSExtValue()) : Int(N.getZExtValue()), *Type);
}

Operand Evaluator::evaluateReference(const DeclRefExpr *E) {
  const ValueDecl *D = E->getDecl();
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    return {Values.function(F)};
  if (const auto *Constant = dyn_cast<EnumConstantDecl>(D)) {
    const Expr *Init = Constant->getInitExpr();
    Value V = Init && !isInSystemHeader(D) ? as(valueOf(Init), E->getType())
                                           : evaluateConstant(E);
    if (!V || D->isInvalidDecl())
      return giveUpOn(E);
    return {isInSystemHeader(D) ? V : named(V, nameOf(D), D->getLocation())};
  }
  return {lookUp(D), true};
}

Operand Evaluator::member(Value Place, StringRef Name,
                          bool OfDeviceProperties) {
  Value Member = Values.select(Place, key(Name));
  if (Value Property = deviceProperty(*this, Member, Name, OfDeviceProperties))
    return {Mem.allocate(Property), true};
  return {Member, true};
}

Operand Evaluator::evaluateMember(const MemberExpr *E) {
  Value Place = E->isArrow() ? valueOf(E->getBase()) : placeOf(E->getBase());
  if (E->isArrow() && !Rehearsing)
    Values.follow(Place, Mem.States.pathOf(Mem.Now.Path));
  const auto *Field = dyn_cast<FieldDecl>(E->getMemberDecl());
  if (!Field)
    return isa<VarDecl>(E->getMemberDecl())
               ? Operand{lookUp(E->getMemberDecl()), true}
           : isa<EnumConstantDecl>(E->getMemberDecl()) && evaluateConstant(E)
               ? Operand{evaluateConstant(E)}
               : giveUpOn(E);
  if (nameOf(Field->getParent()) == "cudaDeviceProp")
    return member(Place, nameOf(Field), true);

  if (Field->getParent()->isUnion()) {
    // What was stored as one member must not outlive a use of another.
    Value Old = Mem.load(Place);
    if (any_of(Old->parts(),
               [&](const auto &P) { return P.first != key(Field); }))
      Mem.store(Place, Values.lost(Mem.nameOf(Place), "is a union"));
  }
  Value Member = Values.select(Place, key(Field));
  if (Field->isBitField())
    return {Mem.allocate(Values.lost(nameOf(Field), "is a bit-field")), true};
  if (Field->getType()->isReferenceType())
    return {Mem.load(Member), true};

  // Only the class's own code sets a private field, so it need not take any
  // value that an input takes.
  if (Field->getAccess() != AS_public && Field->hasInClassInitializer())
    if (Value V = Mem.load(Member);
        V->is(Datum::Unknown) && !V->Source->Meaning.isOpaque()) {
      V->Source->Meaning.Source = Symbol::Foreign;
      V->Source->Meaning.Why = "is set by its class";
    }
  return {Member, true};
}

Operand Evaluator::evaluateSubscript(const ArraySubscriptExpr *E) {
  Operand Base = evaluate(E->getBase());
  Value Index = Values.toNumber(valueOf(E->getIdx()));
  Value Whole = valueOf(Base);
  // Without a type, only the value tells an array from a pointer.
  bool IsArray =
      E->getBase()->getType()->isArrayType() || Whole->is(Datum::Aggregate) ||
      (Whole->is(Datum::Unknown) && !E->getBase()->getType()->isPointerType());
  if (IsArray)
    return {Values.select(placeOf(Base), Index->Scalar), true};
  return {offset(Whole, Index), true};
}

Operand Evaluator::evaluateConditional(const AbstractConditionalOperator *E) {
  if (const auto *Short = dyn_cast<BinaryConditionalOperator>(E)) {
    Operand Common = evaluate(Short->getCommon());
    Bound[Short->getOpaqueValue()] = Common;
  }
  // A number is read at once, since a choice of places hides a clamp.
  bool ByValue = !E->isGLValue() || E->getType().isConstQualified();
  auto Arm = [&](const Expr *A) {
    return ByValue ? Operand{valueOf(A)} : evaluate(A);
  };
  return branch(
      test(E->getCond()), [&] { return Arm(E->getTrueExpr()); },
      [&] { return Arm(E->getFalseExpr()); });
}

/// Whether \p E measures a type that only stands in for the real one.
static bool measuresPlaceholder(const Expr *E, ParsedUnit &Unit) {
  const auto *Trait = dyn_cast<UnaryExprOrTypeTraitExpr>(E);
  return Trait && Unit.isPlaceholder(Trait->getTypeOfArgument());
}

/// Or another expression with no variable in it, such as `sizeof`.
Operand Evaluator::evaluateLiteral(const Expr *E) {
  auto It = Literals.find(E);
  if (It == Literals.end()) {
    if (E->getBeginLoc().isMacroID() && Unit.isGuessed(E->getBeginLoc()))
      return {Values.unknown(Symbol::Foreign, describe(E),
                             "is a default that a missing header may replace")};
    Value V = evaluateConstant(E);
    if (!V)
      return giveUpOn(E);
    It = Literals
             .try_emplace(E, V,
                          isa<IntegerLiteral>(E)
                              ? macroOf(E->getExprLoc(), Context)
                              : MacroSyntax())
             .first;
  }
  auto [V, Macro] = It->second;
  return {named(V, Macro.Name, Macro.Definition)};
}

Operand Evaluator::evaluateOther(const Expr *E) {
  if (std::optional<CallSyntax> Call = asCall(E, Context))
    return evaluateCall(E, *Call);
  if (isa<RecoveryExpr, OverloadExpr, CXXDependentScopeMemberExpr,
          DependentScopeDeclRefExpr>(E))
    return evaluateUnresolved(E);
  if (isa<CXXConstructExpr, InitListExpr, ParenListExpr, CXXParenListInitExpr,
          CXXUnresolvedConstructExpr, ArrayInitLoopExpr>(E)) {
    Value Place =
        Mem.allocate(Values.lost("a temporary", "is not initialised"));
    initialize(Place, E->getType(), E);
    Place->Target->OutOfScope = true;
    return {Mem.load(Place)};
  }
  if (isa<ImplicitValueInitExpr, CXXScalarValueInitExpr, CXXNullPtrLiteralExpr,
          GNUNullExpr>(E))
    return {Values.zero()};
  if (isa<StringLiteral, PredefinedExpr>(E)) {
    Value Place =
        Mem.allocate(Values.unknown(Symbol::Foreign, "a string", "is text"));
    Place->Target->IsConst = true;
    return {Place, true};
  }
  if (measuresPlaceholder(E, Unit))
    return {Values.unknown(Symbol::Foreign, describe(E),
                           "measures a type that is not in sight")};
  return evaluateLiteral(E);
}

Operand Evaluator::evaluate(const Expr *E) {
  if (!E || !tick())
    return {Values.zero()};
  E = E->IgnoreParens();
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return evaluateCast(Cast);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return evaluateBinary(Binary);
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return evaluate(Full->getSubExpr());

  switch (E->getStmtClass()) {
  case Stmt::DeclRefExprClass:
    return evaluateReference(cast<DeclRefExpr>(E));
  case Stmt::IntegerLiteralClass:
    return evaluateLiteral(E);
  case Stmt::MemberExprClass:
    return evaluateMember(cast<MemberExpr>(E));
  case Stmt::UnaryOperatorClass:
    return evaluateUnary(cast<UnaryOperator>(E));
  case Stmt::ArraySubscriptExprClass:
    return evaluateSubscript(cast<ArraySubscriptExpr>(E));
  case Stmt::ConditionalOperatorClass:
  case Stmt::BinaryConditionalOperatorClass:
    return evaluateConditional(cast<AbstractConditionalOperator>(E));
  case Stmt::MaterializeTemporaryExprClass:
    return {placeOf(cast<MaterializeTemporaryExpr>(E)->getSubExpr()), true};
  case Stmt::CompoundLiteralExprClass:
    return {placeOf(cast<CompoundLiteralExpr>(E)->getInitializer()), true};
  case Stmt::CXXBindTemporaryExprClass:
    return evaluate(cast<CXXBindTemporaryExpr>(E)->getSubExpr());
  case Stmt::CXXDefaultArgExprClass:
    return evaluate(cast<CXXDefaultArgExpr>(E)->getExpr());
  case Stmt::CXXDefaultInitExprClass:
    return evaluate(cast<CXXDefaultInitExpr>(E)->getExpr());
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return evaluate(cast<CXXRewrittenBinaryOperator>(E)->getSemanticForm());
  case Stmt::SubstNonTypeTemplateParmExprClass: {
    // The argument has been folded, and with it where it came from.
    Operand Argument =
        evaluate(cast<SubstNonTypeTemplateParmExpr>(E)->getReplacement());
    Step S;
    S.What = Step::Access;
    S.Guessed = Unit.hasGuesses();
    Argument.V.Trail = Values.step(S);
    return Argument;
  }
  case Stmt::OpaqueValueExprClass: {
    const auto *Placeholder = cast<OpaqueValueExpr>(E);
    auto It = Bound.find(Placeholder);
    return It != Bound.end() ? It->second
                             : evaluate(Placeholder->getSourceExpr());
  }
  case Stmt::CXXThisExprClass:
    return {thisPointer()};
  case Stmt::LambdaExprClass:
    return {evaluateLambda(cast<LambdaExpr>(E))};
  case Stmt::CXXNewExprClass:
    return {evaluateNew(cast<CXXNewExpr>(E))};
  case Stmt::CXXStdInitializerListExprClass:
    return {evaluateInitializerList(cast<CXXStdInitializerListExpr>(E))};
  case Stmt::CXXThrowExprClass:
    executeThrow(cast<CXXThrowExpr>(E));
    return {Values.zero()};
  case Stmt::StmtExprClass:
    return executeCompound(cast<StmtExpr>(E)->getSubStmt());
  default:
    return evaluateOther(E);
  }
}

} // namespace launchlint
