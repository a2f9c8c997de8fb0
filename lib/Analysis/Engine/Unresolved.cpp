//===- Unresolved.cpp - Expressions that Clang did not resolve ------------===//

#include "Expressions.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// That the argument \p Ex stays in its place is supposed. A 0 or a 1 is often
/// written only to fill a place, as in `<<<CONFIG, 0, stream>>>`, so it says
/// nothing when that place is not known.
Operand ExprEvaluator::evaluateShifted(const Expr *Ex) {
  if (const auto *Literal = dyn_cast<IntegerLiteral>(Ex);
      Literal && Literal->getValue().ule(1))
    return {Values.unknown(Symbol::Foreign, "an argument",
                           Reason::AfterMissingMacro)};
  return {Values.guessed(E.valueOf(Ex))};
}

Operand ExprEvaluator::evaluateUnresolved(const Expr *Ex) {
  if (std::optional<MemberSyntax> Member = asUnresolvedMember(Ex, Context)) {
    Value Place = E.objectOf(Member->Base, Member->IsArrow);
    return member(Place, Member->Name, /*OfDeviceProperties=*/false);
  }
  if (isUndeclared(Ex))
    return evaluateUndeclared(Ex, tokenAt(Ex->getEndLoc(), Context));
  if (const Expr *Inner = asWritten(Ex); Inner != Ex)
    return evaluate(Inner);
  if (isGlobalClass(Ex->getType(), "dim3") && !Ex->children().empty()) {
    Value Place = Mem.allocate(Values.zero());
    E.initialize(Place, Ex->getType(), Ex);
    return {Mem.load(Place)};
  }
  if (auto Candidates = candidatesOf(Ex); Candidates.size() == 1)
    return {Values.function(Candidates.front())};
  if (!Ex->children().empty() || !isa<RecoveryExpr>(Ex))
    return E.giveUpOn(Ex);

  // Clang drops a reference to a variable whose declaration it rejected.
  StringRef Name = tokenAt(Ex->getEndLoc(), Context);
  if (Ex->getBeginLoc() == Ex->getEndLoc())
    if (Value Place = Vars.lookUp(Name, Ex->getEndLoc()))
      return {Place, true};
  // Clang 19 drops a whole call if its arguments do not parse. Unlike a name,
  // that need not give the same value twice.
  if (Name == ")" && tokenAt(Ex->getBeginLoc(), Context) != "sizeof")
    return E.giveUpOn(Ex);
  return evaluateUndeclared(Ex, Name);
}

/// Clang makes a call of `a + b` if an operand has no type yet and any
/// `operator+` is in scope, however unrelated.
bool ExprEvaluator::mayBeBuiltIn(const CXXOperatorCallExpr *Ex) const {
  return Ex->getNumArgs() == 2 &&
         isa<OverloadExpr>(asWritten(Ex->getCallee())) &&
         is_contained({OO_Plus, OO_Minus, OO_Star, OO_Slash, OO_Percent,
                       OO_Less, OO_LessEqual, OO_Greater, OO_GreaterEqual,
                       OO_EqualEqual, OO_ExclaimEqual},
                      Ex->getOperator()) &&
         all_of(Ex->arguments(),
                [&](const Expr *Side) {
                  return Side->isTypeDependent() ||
                         isUnknownClass(Side->getType(), Unit) ||
                         Side->getType()->isArithmeticType();
                }) &&
         none_of(candidatesOf(asWritten(Ex->getCallee())),
                 [&](const FunctionDecl *F) { return Prog.info(F).Launches; });
}

Operand
ExprEvaluator::evaluateUnresolvedOperator(const CXXOperatorCallExpr *Ex) {
  Invocation Call;
  Call.Site = Ex;
  for (const Expr *Side : Ex->arguments())
    Call.addArgument({E.valueOf(Side)}, Side);
  Value A = Call.Arguments[0].V, B = Call.Arguments[1].V;
  auto IsBeside = [](Value Number, Value Other) {
    return sampleOf(Number)->is(Datum::Number) &&
           (sampleOf(Other)->is(Datum::Number) ||
            sampleOf(Other)->is(Datum::Unknown));
  };
  if (!IsBeside(A, B) && !IsBeside(B, A))
    return E.call(Call);
  auto Opcode = BinaryOperator::getOverloadedOpcode(Ex->getOperator());
  if (BinaryOperator::isComparisonOp(Opcode)) {
    Ops.balance(A, B);
    E.Tests.noteComparison(A, B);
  }
  // That no overload applies is supposed.
  return {Values.guessed(Ops.arithmetic(Opcode, A, B))};
}

Operand ExprEvaluator::evaluateUndeclared(const Expr *Ex, StringRef Name) {
  if (Ex == E.Discarded && !mayValidate(Name))
    Vars.invalidateUnset(Reason::SetByMissingMacro);
  // Each instance of a template has its own members, and so has each object.
  const ValueDecl *D = namedBy(asWritten(Ex));
  std::string Spelling = D ? nameOf(D).str() : describe(Context, Ex, Name);
  StringRef Instance = argumentsBefore(Ex->getEndLoc(), Context);
  bool IsConstant = namesConstant(Name) || !Instance.empty();
  Value This = Stack.thisPointer();
  Value &Known = UnresolvedNames[{
      Spelling + Instance.str(),
      !IsConstant && This->is(Datum::Pointer) ? This->Target : nullptr}];
  if (!Known) {
    Value Unknown =
        Values.unknown(Symbol::Foreign, Spelling, Reason::Undeclared);
    Known = IsConstant ? Unknown : Globals.addUndeclared(Unknown);
  }
  return {Known, !IsConstant};
}

} // namespace launchlint
