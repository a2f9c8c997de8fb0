//===- Instantiations.cpp - Templates with unresolved code ----------------===//

#include "Instantiations.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

/// The body from which \p F is instantiated, if that is the user's.
static Stmt *userPattern(const FunctionDecl *F) {
  const FunctionDecl *Pattern = F->getTemplateInstantiationPattern();
  if (!Pattern || Pattern->hasSkippedBody() ||
      F->getASTContext().getSourceManager().isInSystemHeader(
          Pattern->getLocation()))
    return nullptr;
  return Pattern->getBody();
}

static FunctionDecl *instantiatedFunction(const Sema::CodeSynthesisContext &C) {
  return C.Kind == Sema::CodeSynthesisContext::TemplateInstantiation
             ? dyn_cast_or_null<FunctionDecl>(C.Entity)
             : nullptr;
}

/// Whether \p E is Clang's wrapping of a reference to an invalid declaration.
static bool wrapsInvalid(const Expr *E) {
  const auto *Recovery = dyn_cast<RecoveryExpr>(E);
  if (!Recovery || Recovery->subExpressions().size() != 1)
    return false;
  const auto *Reference = dyn_cast<DeclRefExpr>(Recovery->subExpressions()[0]);
  return Reference && Reference->getDecl()->isInvalidDecl();
}

/// Whether Clang would report a fault of \p E itself at one of \p Places.
static bool isAtFault(const Expr *E,
                      const llvm::DenseSet<SourceLocation> &Places) {
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(E))
    return Places.contains(Member->getMemberLoc()) ||
           Places.contains(Member->getOperatorLoc());
  if (isa<ArraySubscriptExpr>(E))
    return Places.contains(E->getExprLoc());
  if (const auto *Name = dyn_cast<DependentScopeDeclRefExpr>(E))
    return Places.contains(Name->getLocation()) ||
           Places.contains(Name->getBeginLoc());
  return isa<UnresolvedLookupExpr, BinaryOperator, UnaryOperator,
             CXXOperatorCallExpr, ConditionalOperator, ExplicitCastExpr,
             CXXUnresolvedConstructExpr>(E) &&
         Places.contains(E->getExprLoc());
}

/// Whether \p S is `void A::f();`, which a missing brace can put into a body.
/// Clang crashes when it instantiates that.
static bool declaresMember(const Stmt *S) {
  const auto *Declarations = dyn_cast<DeclStmt>(S);
  return Declarations &&
         llvm::any_of(Declarations->decls(), llvm::IsaPred<CXXMethodDecl>);
}

/// The places of the statements under \p Root, parents before their children.
static std::vector<Stmt **> slotsUnder(Stmt *&Root) {
  std::vector<Stmt **> Slots = {&Root};
  for (size_t I = 0; I < Slots.size(); ++I)
    for (Stmt *&Child : (*Slots[I])->children())
      if (Child)
        Slots.push_back(&Child);
  return Slots;
}

static std::vector<Decl *> declarationsUnder(Stmt *Root) {
  std::vector<Decl *> Found;
  for (Stmt **Slot : slotsUnder(Root))
    if (auto *Declarations = dyn_cast<DeclStmt>(*Slot))
      llvm::append_range(Found, Declarations->decls());
  return Found;
}

namespace {

/// Finds the pack expansions whose every pack has been amended away. Clang
/// takes the length of such an expansion from an unset value, and makes
/// billions of copies.
class PackTracker {
public:
  /// Call it for each statement after its children, and before it is replaced.
  bool isEmptyExpansion(const Stmt *S) {
    auto HasChildIn = [&](const llvm::DenseSet<const Stmt *> &Set) {
      return llvm::any_of(S->children(),
                          [&](const Stmt *C) { return Set.contains(C); });
    };
    const bool LostAll = HasChildIn(Lost) && !HasChildIn(Kept);
    const auto *E = dyn_cast<Expr>(S);
    if (E && !E->containsUnexpandedParameterPack())
      return LostAll;
    if (LostAll)
      Lost.insert(S);
    else if (E || HasChildIn(Kept))
      Kept.insert(S);
    return false;
  }

  void replace(const Expr *Old, const Expr *New) {
    if (Old->containsUnexpandedParameterPack())
      (llvm::any_of(New->children(),
                    [&](const Stmt *C) { return Kept.contains(C); })
           ? Kept
           : Lost)
          .insert(New);
  }

private:
  /// Of the statements that had an unexpanded pack, those that still have one,
  /// and the others.
  llvm::DenseSet<const Stmt *> Kept, Lost;
};

} // namespace

void Instantiations::amend(Stmt *Body, Frame &F) {
  ASTContext &AST = F.Function->getASTContext();
  const llvm::DenseSet<SourceLocation> Places = Faults.lookup(F.Function);
  // Children first, since a replaced parent takes them over.
  std::vector<Stmt **> Slots = slotsUnder(Body);
  PackTracker Packs;
  for (Stmt **Slot : llvm::reverse(Slots)) {
    const bool IsEmptyExpansion = Packs.isEmptyExpansion(*Slot);
    if (declaresMember(*Slot)) {
      F.Replaced.emplace_back(Slot, *Slot);
      *Slot = new (AST) NullStmt((*Slot)->getBeginLoc());
    }
    auto *E = dyn_cast<Expr>(*Slot);
    if (!E || !(IsEmptyExpansion || wrapsInvalid(E) || isAtFault(E, Places)))
      continue;
    SmallVector<Expr *> Operands;
    if (!isa<RecoveryExpr>(E) && !IsEmptyExpansion)
      for (Stmt *Child :
           llvm::drop_begin(E->children(), isa<CXXOperatorCallExpr>(E)))
        if (auto *Operand = dyn_cast_or_null<Expr>(Child))
          Operands.push_back(Operand);
    F.Replaced.emplace_back(Slot, E);
    auto *StandIn = RecoveryExpr::Create(AST, AST.DependentTy, E->getBeginLoc(),
                                         E->getEndLoc(), Operands);
    Packs.replace(E, StandIn);
    *Slot = StandIn;
  }

  for (Decl *D : declarationsUnder(Body))
    if (D->isInvalidDecl() && isa<VarDecl, TypedefNameDecl>(D)) {
      D->setInvalidDecl(false);
      F.Revived.push_back(D);
    }
}

/// Switches that each choose a template argument multiply to thousands of
/// copies of one body.
void Instantiations::charge(const FunctionDecl *Copy) {
  FunctionDecl *Pattern = Copy->getTemplateInstantiationPattern();
  // Clang needs these bodies to make sense of the code that calls them.
  if (Pattern->isConstexpr() || Pattern->getReturnType()->isUndeducedType() ||
      isLambdaCallOperator(Pattern))
    return;
  auto &[Size, Copies] = Copied[Pattern];
  if (Stmt *Body = Pattern->getBody(); Size == 0)
    Size = slotsUnder(Body).size();
  if (GivenUp || MaxInstantiatedNodes.isUsedUpBy(Size * ++Copies)) {
    Pattern->setHasSkippedBody();
    GivenUp = GivenUp ? GivenUp : Pattern;
  }
}

void Instantiations::atTemplateBegin(const Sema &, const Context &C) {
  RetryWork += Retrying != nullptr;
  FunctionDecl *Function = instantiatedFunction(C);
  Stmt *Body = Function ? userPattern(Function) : nullptr;
  if (!Body)
    return;
  Frame &F =
      Frames.emplace_back(Frame{Function, Errors.Entries.size(), {}, {}});
  if (!Flawless.contains(Body) || Faults.count(Function)) {
    amend(Body, F);
    if (F.Replaced.empty() && F.Revived.empty())
      Flawless.insert(Body);
  }
  // Types and template arguments refer to the stand-ins too, and cannot be
  // amended.
  if (Frames.size() == 1)
    StandIns.setValuesValid(true);
}

void Instantiations::atTemplateEnd(const Sema &, const Context &C) {
  // One retry goes on to all that its function calls.
  if (Retrying && MaxRetriedInstantiations.isExceededBy(RetryWork))
    Retrying->PendingInstantiations.clear();
  if (Frames.empty() || instantiatedFunction(C) != Frames.back().Function)
    return;
  Frame F = std::move(Frames.back());
  Frames.pop_back();
  if (Frames.empty())
    StandIns.setValuesValid(false);
  for (auto [Slot, Original] : llvm::reverse(F.Replaced))
    *Slot = Original;
  for (Decl *D : F.Revived)
    D->setInvalidDecl();
  // Their instantiated copies are invalid too, or they would pass for the int
  // that Clang gives them.
  if (!F.Revived.empty() && F.Function->getBody())
    for (Decl *Copy : declarationsUnder(F.Function->getBody()))
      if (llvm::any_of(F.Revived, [&](const Decl *D) {
            return D->getLocation() == Copy->getLocation();
          }))
        Copy->setInvalidDecl();

  if (F.Function->getBody()) {
    Made.push_back(F.Function);
    if (MayGiveUp)
      charge(F.Function);
  }

  // If its return type was to be deduced, its callers have already failed.
  if (!F.Function->isInvalidDecl() ||
      F.Function->getReturnType()->isUndeducedType())
    return;
  // Mark it valid, though it has no body, so that its callers stay valid.
  F.Function->setInvalidDecl(false);
  Failed.push_back(F.Function);
  for (const ErrorLog::Entry &Error :
       llvm::drop_begin(Errors.Entries, F.FirstError))
    LearnedMore |= Faults[F.Function].insert(Error.Where).second;
}

void Instantiations::retryFailed(Sema &S) {
  llvm::SaveAndRestore Counted(Retrying, &S);
  // Clang gives up a statement at its first error, so each round finds more.
  for (int Round = 0; Round < 8 && std::exchange(LearnedMore, false); ++Round)
    for (FunctionDecl *F : std::exchange(Failed, {}))
      if (!MaxRetriedInstantiations.isExceededBy(RetryWork))
        S.InstantiateFunctionDefinition(F->getPointOfInstantiation(), F,
                                        /*Recursive=*/true);
}

} // namespace launchlint
