//===- WriteIndex.cpp - Who writes each variable and field ----------------===//

#include "WriteIndex.h"
#include "Classes.h"
#include "Syntax.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// The instantiations of a class share their fields' writers with its template,
/// since each has only those members that were used.
static const void *keyOf(const ValueDecl *D) {
  return isa<FieldDecl>(D) ? D->getLocation().getPtrEncoding()
                           : D->getCanonicalDecl();
}

static const ValueDecl *variableOrField(const Expr *E) {
  const ValueDecl *D = referentOf(E);
  return isa_and_nonnull<VarDecl, FieldDecl>(D) ? D : nullptr;
}

/// Visits the variable and the fields that the place \p E is, or is a part of.
static void forEachHolder(const Expr *E,
                          function_ref<void(const Expr *)> Visit) {
  E = E->IgnoreParens();
  if (variableOrField(E))
    Visit(E);
  if (const auto *Member = dyn_cast<MemberExpr>(E)) {
    forEachHolder(Member->getBase(), Visit);
  } else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E)) {
    forEachHolder(Element->getBase(), Visit);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    forEachHolder(Choice->getTrueExpr(), Visit);
    forEachHolder(Choice->getFalseExpr(), Visit);
  } else if (const auto *Cast = dyn_cast<ImplicitCastExpr>(E);
             Cast && Cast->getCastKind() != CK_LValueToRValue) {
    forEachHolder(Cast->getSubExpr(), Visit);
  }
}

Writers &WriteIndex::at(const ValueDecl *D, const Decl *In) {
  if (const auto *V = dyn_cast<VarDecl>(D); V && V->hasGlobalStorage())
    WritersOfGlobals.insert(In);
  Writers &Found = ByDeclaration[keyOf(D)];
  Found.Users.insert(In);
  return Found;
}

const Writers *WriteIndex::writersOf(const ValueDecl *D) const {
  auto It = ByDeclaration.find(keyOf(D));
  return It == ByDeclaration.end() ? nullptr : &It->second;
}

void WriteIndex::addRead(const Expr *Place) {
  forEachHolder(Place, [&](const Expr *Holder) { Explained.insert(Holder); });
}

void WriteIndex::addWrite(const Expr *Place, Write W) {
  forEachHolder(Place, [&](const Expr *Holder) {
    Explained.insert(Holder);
    at(variableOrField(Holder), W.In)
        .Writes.push_back({W.Whole,
                           Holder == Place->IgnoreParens() ? W.Stored : nullptr,
                           W.In});
  });
}

void WriteIndex::giveAway(const Expr *Place, const Decl *In) {
  forEachHolder(Place, [&](const Expr *Holder) {
    Writers &Found = at(variableOrField(Holder), In);
    Found.Escapes = Found.IsGivenAway = true;
  });
}

void WriteIndex::addInitializer(const FieldDecl *Field, const Expr *Init,
                                const Decl *In) {
  at(Field, In).Writes.push_back({nullptr, Init, In});
}

void WriteIndex::visitCall(const CallExpr *Call, const Decl *In) {
  const FunctionDecl *F = Call->getDirectCallee();
  if (F && F->getOverloadedOperator() == OO_Equal && F->isTrivial() &&
      isa<CXXOperatorCallExpr>(Call))
    return addWrite(Call->getArg(0), {Call, Call->getArg(1), In});
  if (hasUserBody(F))
    return;
  // The toolkit's queries write through a pointer to a number and keep none.
  bool IsQuery = F && isInSystemHeader(F) && nameOf(F).starts_with("cu");
  for (const Expr *Argument : Call->arguments()) {
    const auto *Address = dyn_cast<UnaryOperator>(Argument->IgnoreParenCasts());
    if (!Address || Address->getOpcode() != UO_AddrOf)
      continue;
    if (IsQuery && Address == Argument->IgnoreParens() &&
        Address->getSubExpr()->getType()->isArithmeticType())
      addWrite(Address->getSubExpr(), {Call, nullptr, In});
    else
      giveAway(Address->getSubExpr(), In);
  }
}

void WriteIndex::visit(const Expr *E, const Decl *In) {
  if (const auto *Cast = dyn_cast<CastExpr>(E)) {
    QualType To = E->getType()->isPointerType() && E->isPRValue()
                      ? E->getType()->getPointeeType()
                      : E->getType();
    if (Cast->getCastKind() == CK_LValueToRValue ||
        Cast->getCastKind() == CK_ToVoid ||
        (Cast->getCastKind() == CK_NoOp && isReadOnly(To)))
      addRead(Cast->getSubExpr());
    // As bytes, as for `memset(this, ...)`, any field can be written.
    if (const auto *This =
            dyn_cast<CXXThisExpr>(Cast->getSubExpr()->IgnoreParens());
        This && Cast->getCastKind() == CK_BitCast)
      if (const CXXRecordDecl *Class =
              classOf(This->getType()->getPointeeType()))
        for (const FieldDecl *Field : Class->fields())
          at(Field, In).Escapes = true;
  } else if (const auto *Assign = dyn_cast<BinaryOperator>(E);
             Assign && Assign->isAssignmentOp()) {
    addWrite(
        Assign->getLHS(),
        {E, Assign->getOpcode() == BO_Assign ? Assign->getRHS() : nullptr, In});
  } else if (const auto *Step = dyn_cast<UnaryOperator>(E);
             Step && Step->isIncrementDecrementOp()) {
    addWrite(Step->getSubExpr(), {E, nullptr, In});
  } else if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(E);
             Size && !Size->isArgumentType()) {
    addRead(Size->getArgumentExpr());
  } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
    visitCall(Call, In);
  } else if (const ValueDecl *D = variableOrField(E)) {
    if (isReadOnly(E->getType()))
      addRead(E);
    if (!Explained.erase(E))
      at(D, In).Escapes = true;
  }
}

} // namespace launchlint
