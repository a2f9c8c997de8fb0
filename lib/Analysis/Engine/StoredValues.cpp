//===- StoredValues.cpp - What earlier calls may have left behind ---------===//

#include "StoredValues.h"
#include "AST/Classes.h"
#include "DetachedFrame.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

StoredValues::StoredValues(Evaluator &E, StringRef Name)
    : E(E), Previous(E.Values.lost(Name, Reason::KeptBetweenCalls)) {
  Previous->Source->Meaning.IsPersistent = true;
  Choice = Previous->Source->Meaning;
  Choice.Source = Symbol::Foreign;
  Choice.IsFlag = true;
  Choice.Why = Reason::SetByEarlierCall;
}

/// \p Base, or \p New in the parts where that differs from \p Old.
Value StoredValues::overlay(Value Base, Value Old, Value New) {
  if (New.Data == Old.Data)
    return Base;
  if (!New->is(Datum::Aggregate) || restOf(New).Data != Old.Data) {
    const Term *WasStored = E.Terms.symbol(Choice, BoolType.range(), BoolType);
    E.AtFirstCall[WasStored] = E.Terms.constant(0);
    return E.Values.choose(WasStored, New, Base);
  }
  for (const auto &[K, Part] : New->parts())
    Base = E.Values.with(
        Base, K, overlay(E.Values.part(Base, K), E.Values.part(Old, K), Part));
  return Base;
}

Value StoredValues::any(Value Initial) {
  for (Value V : Stored)
    Initial = Initial ? overlay(Initial, Previous, V) : V;
  return Initial;
}

static bool mentions(const Stmt *S, const ValueDecl *A, const ValueDecl *B) {
  return anyNode(S, [&](const Stmt *Node) {
    return isa<MemberExpr>(Node)
               ? referentOf(Node)->getLocation() == B->getLocation()
               : isa<DeclRefExpr>(Node) && namedBy(Node) == A;
  });
}

/// Whether \p Node itself may test or change \p Parameter, or the \p Field that
/// takes it.
static bool mayCheck(const Stmt *Node, const ValueDecl *Parameter,
                     const FieldDecl *Field, const ASTContext &Context) {
  // The status of an allocation is no test of its size.
  auto IsIn = [&](const Expr *Operand) {
    return !asCall(asWritten(Operand), Context) &&
           mentions(Operand, Parameter, Field);
  };
  if (const auto *Operator = dyn_cast<BinaryOperator>(Node))
    return (Operator->isComparisonOp() && IsIn(Operator->getRHS())) ||
           ((Operator->isComparisonOp() || Operator->isAssignmentOp()) &&
            IsIn(Operator->getLHS()));
  if (const auto *Switch = dyn_cast<SwitchStmt>(Node))
    return IsIn(Switch->getCond());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(Node))
    return !isInSystemHeader(Construct->getConstructor()) &&
           any_of(Construct->arguments(), IsIn);
  std::optional<CallSyntax> Call =
      isa<Expr>(Node) ? asCall(cast<Expr>(Node), Context) : std::nullopt;
  const FunctionDecl *Callee =
      isa<CallExpr>(Node) ? cast<CallExpr>(Node)->getDirectCallee() : nullptr;
  if (!Call || (Callee && isInSystemHeader(Callee)))
    return false;
  return any_of(Call->Arguments, IsIn) ||
         (isa_and_nonnull<CXXMethodDecl>(Callee) &&
          (!Callee->getBody() ||
           mentions(Callee->getBody(), Parameter, Field)));
}

/// Whether the function that holds \p W may test or change \p Parameter, or the
/// \p Field that it goes into.
static bool isChecked(const Write &W, const ValueDecl *Parameter,
                      const FieldDecl *Field, const ASTContext &Context) {
  const auto *F = cast<FunctionDecl>(W.In);
  SmallPtrSet<const Stmt *, 4> Harmless = {W.Whole};
  forEachNode(F->getBody(), [&](const Stmt *Node) {
    if (const auto *Loop = dyn_cast<ForStmt>(Node))
      Harmless.insert(Loop->getCond());
  });
  auto Checks = [&](const Stmt *Node) {
    return !Harmless.contains(Node) &&
           mayCheck(Node, Parameter, Field, Context);
  };
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      if (Init->getInit() != W.Stored && anyNode(Init->getInit(), Checks))
        return true;
  return anyNode(F->getBody(), Checks);
}

/// Whether \p W stores in \p Field whatever a caller passes, with no check.
static bool storesAnyInput(const Write &W, const FieldDecl *Field,
                           const ASTContext &Context) {
  const auto *F = dyn_cast<FunctionDecl>(W.In);
  if (!F || !W.Stored || F->getAccess() == AS_private)
    return false;
  // Apart from conversions and `std::move`, it must be a parameter or a part of
  // one.
  const ValueDecl *Parameter = nullptr;
  bool IsPlain = true;
  forEachNode(W.Stored, [&](const Stmt *Node) {
    if (const auto *Named = namedBy<ParmVarDecl>(Node))
      Parameter = Named;
    else if (const auto *Member = dyn_cast<MemberExpr>(Node))
      IsPlain &= Member->getMemberDecl()->getAccess() == AS_public;
    else if (const auto *Cast = dyn_cast<CastExpr>(Node);
             Cast && Cast->getCastKind() == CK_IntegralCast)
      IsPlain &= Context.getIntWidth(Cast->getSubExpr()->getType()) >= 32;
    else if (const auto *Call = dyn_cast<CallExpr>(Node))
      IsPlain &= Call->isCallToStdMove();
    else
      IsPlain &= !isa<BinaryOperator, UnaryOperator, ConditionalOperator,
                      RecoveryExpr>(Node);
  });
  return Parameter && IsPlain &&
         Parameter->getType().getNonReferenceType()->getAsCXXRecordDecl() !=
             F->getParent() &&
         !isChecked(W, Parameter, Field, Context);
}

/// Makes inputs of the numbers that \p W computes \p Field from, where any
/// caller can pass them and nothing checks them.
static void bindInputs(Evaluator &E, const Write &W, const FieldDecl *Field) {
  const auto *F = dyn_cast<FunctionDecl>(W.In);
  if (!F || F->getAccess() != AS_public)
    return;
  for (const ParmVarDecl *P : F->parameters())
    if (P->getType()->isIntegerType() && !P->getType()->isEnumeralType() &&
        !isChecked(W, P, Field, E.Context))
      E.Stack.Top->Variables->Places[P] = E.Mem.allocate(
          E.Values.unknown(Symbol::Input, P->getName()), P->getName());
}

static bool isConstruction(const Write &W) {
  return isa<FieldDecl, CXXConstructorDecl>(W.In);
}

static const Writers &writersOf(const Program &Prog, const FieldDecl *Field) {
  static const Writers Nobody;
  const Writers *All = Prog.writersOf(Field);
  return All ? *All : Nobody;
}

FieldWrites::FieldWrites(const Evaluator &E, const FieldDecl *Field)
    : Field(Field), All(writersOf(E.Prog, Field)) {
  Policy.IsConstant =
      E.Context.getBaseElementType(Field->getType()).isConstQualified();
  Policy.IsPrivate = Field->getAccess() == AS_private;
  Policy.IsPublic = Field->getAccess() == AS_public;
  Policy.IsConstructed = any_of(All.Writes, isConstruction);
  Policy.TakesAnyInput = any_of(All.Writes, [&](const Write &W) {
    return storesAnyInput(W, Field, E.Context);
  });
}

std::unique_ptr<StoredValues> FieldWrites::evaluate(Evaluator &E,
                                                    StringRef Name) const {
  if (All.Escapes || MaxWriters.isExceededBy(All.Writes.size()) ||
      any_of(All.Writes, [](const Write &W) { return !W.Stored; }))
    return nullptr;
  auto Stored = std::make_unique<StoredValues>(E, Name);
  for (const Write &W : All.Writes) {
    // Each instantiation has its own copy of a template's writer.
    const auto *Method = dyn_cast<CXXMethodDecl>(W.In);
    const DeclContext *Owner =
        Method ? Method->getParent() : W.In->getDeclContext();
    if (Owner != Field->getParent() &&
        isa<ClassTemplateSpecializationDecl>(Owner))
      continue;
    DetachedFrame Apart(E, /*IsLibrary=*/false);
    bindInputs(E, W, Field);
    Value Held = E.Mem.allocate(Stored->previous());
    E.initialize(Held, Field->getType(), W.Stored);
    Stored->add(E.Ops.as(E.isRunning()
                             ? E.Stack.named(E.Mem.load(Held), nameOf(Field),
                                             W.Stored->getExprLoc())
                             : E.Values.lost(Name, Reason::WriterNotFollowed),
                         Field->getType()));
  }
  return Stored;
}

void settleField(Evaluator &E, Value Place, const FieldDecl *Field) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Field->getParent());
  Value P = E.Values.resolve(Place);
  if (!Class || isInSystemHeader(Field) || !P->is(Datum::Pointer))
    return;
  bool IsPublic = Field->getAccess() == AS_public;
  Value Whole = restOf(E.Mem.held(P->Target));
  // What a class keeps to itself is no size of the data that it holds.
  if (isOpaque(Whole) && Whole->Source->Meaning.MeasuresData && !IsPublic &&
      !hasGetter(Field, [](StringRef) { return true; }))
    if (Origin *Hidden = E.Mem.load(P)->origin())
      Hidden->Meaning.MeasuresData = false;
  if (!Whole->is(Datum::Unknown) || Whole->Source->Meaning.isOpaque() ||
      (IsPublic && !Whole->Source->Meaning.IsPersistent))
    return;
  Value V = E.Mem.load(P);
  if (!V->is(Datum::Unknown) ||
      (V->Source->Meaning.isOpaque() &&
       !V->Source->Meaning.Why.is(Reason::CallersChoice)) ||
      V->Source->Scalar || std::exchange(V->Source->IsSettled, true))
    return;

  Origin &O = *V->Source;
  FieldWrites Writes(E, Field);
  const StoragePolicy &Policy = Writes.Policy;
  Link ToWriters = {StandsFor::Field};
  ToWriters.Variable = Field;
  ToWriters.IsSize = hasGetter(
      Field, [&](StringRef Name) { return E.Convention.isSizeField(Name); });
  if (Policy.holds() != StoragePolicy::StoredValue) {
    // It stays an input, unless another file tells more.
    if (Policy.holds() == StoragePolicy::AnyInput
            ? ToWriters.IsSize
            : hasMembersOutOfSight(Class, /*ConstructorsOnly=*/true))
      E.Values.link(O, ToWriters);
    return;
  }
  O.Meaning.MeasuresData = O.Meaning.IsCallersOwn =
      hasMembersOutOfSight(Class) ||
      any_of(writersOf(E.Prog, Field).Writes, [&](const Write &W) {
        return W.Stored && anyNode(W.Stored, namedBy<ParmVarDecl>);
      });
  O.Meaning.Source = Symbol::Foreign;
  O.Meaning.Why = Reason::SetByItsClass;

  if (Policy.isSealed() && !hasMembersOutOfSight(Class, Policy.IsConstant) &&
      arithmeticOf(Field->getType(), E.Context))
    if (std::unique_ptr<StoredValues> Stored =
            Writes.evaluate(E, O.Meaning.Name))
      ToWriters.Held = Stored->any(Value());
  // A caller in another file may know which of those values it holds.
  if (ToWriters.Held && ToWriters.Held->Scalar->isConstant())
    O.Settled = ToWriters.Held;
  else if (ToWriters.Held || hasMembersOutOfSight(Class))
    E.Values.link(O, ToWriters);
}

} // namespace launchlint
