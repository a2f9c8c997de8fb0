//===- Coverage.cpp - What of the code the AST holds ----------------------===//

#include "Coverage.h"
#include "Launches.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace launchlint {

static bool isJump(const Token &T) {
  return T.isOneOf(tok::kw_return, tok::kw_throw, tok::kw_break,
                   tok::kw_continue, tok::kw_goto);
}

/// Whether dropped code could have set \p D, or tested it to any purpose.
static bool isVariable(const Decl *D) {
  if (const auto *V = dyn_cast<VarDecl>(D))
    return !V->getType().isConstQualified() ||
           !(V->isFileVarDecl() || V->hasConstantInitialization());
  return isa<FieldDecl, BindingDecl>(D);
}

Coverage::Coverage(const Tokens &Code, const DeclaredNames &Names)
    : Code(Code), Names(Names), Covered(Code.size()), Faulty(Code.size()),
      LostJumps(Code.size()), OpensBlock(Code.size()) {}

Coverage::Coverage(const Tokens &Code, const DeclaredNames &Names,
                   const ErrorLog &Errors, ArrayRef<const Decl *> TopLevel,
                   const llvm::BitVector &Unused)
    : Coverage(Code, Names) {
  Covered = Unused;
  for (const Decl *D : TopLevel)
    visit(D);
  compareAll(Errors, 0, Code.size());
}

void Coverage::add(const Decl *Function, const ErrorLog &Errors, size_t Open,
                   size_t Close) {
  visit(Function);
  compareAll(Errors, Open, Close);
}

void Coverage::compareAll(const ErrorLog &Errors, size_t Begin, size_t End) {
  for (; ErrorsSeen < Errors.Entries.size(); ++ErrorsSeen)
    if (std::optional<size_t> I = Code.find(Errors.Entries[ErrorsSeen].Where))
      Faulty.set(*I);
  for (size_t I = Begin; I < End; ++I)
    LostJumps[I] = isJump(Code[I]) && !Covered[I];
  for (const CompoundStmt *Block : std::exchange(Blocks, {}))
    compare(Block);
}

void Coverage::visit(const Decl *D) {
  if (!D)
    return;
  // A call that has lost its function is read as a declaration with no type.
  if (!D->isInvalidDecl() || D->getBeginLoc() != D->getLocation())
    cover(D->getLocation());
  if (isVariable(D))
    Variables.insert(cast<NamedDecl>(D)->getIdentifier());
  if (const auto *Template = dyn_cast<TemplateDecl>(D)) {
    visit(Template->getTemplatedDecl());
  } else if (const auto *Friend = dyn_cast<FriendDecl>(D)) {
    visit(Friend->getFriendDecl());
  } else if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    // A parameter of a prototype is no use of a global with its name.
    for (const ParmVarDecl *Parameter : F->parameters())
      cover(Parameter->getLocation());
    if (!F->doesThisDeclarationHaveABody() || F->isTemplateInstantiation() ||
        F->isDefaulted())
      return;
    for (const ParmVarDecl *Parameter : F->parameters())
      visit(Parameter);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
      for (const CXXCtorInitializer *Init : Constructor->inits()) {
        cover(Init->getMemberLocation());
        visit(Init->getInit());
      }
    visit(F->getBody());
  } else if (const auto *Variable = dyn_cast<VarDecl>(D)) {
    visit(Variable->getInit());
    if (const auto *Decomposition = dyn_cast<DecompositionDecl>(D))
      for (const BindingDecl *Binding : Decomposition->bindings())
        visit(Binding);
  } else if (const auto *Field = dyn_cast<FieldDecl>(D)) {
    visit(Field->getInClassInitializer());
  } else if (const auto *Context = dyn_cast<DeclContext>(D)) {
    // A lambda is reached through its expression.
    const auto *Class = dyn_cast<CXXRecordDecl>(D);
    if (!Class || !Class->isLambda())
      for (const Decl *Member : Context->decls())
        visit(Member);
  }
}

void Coverage::visit(const Stmt *Root) {
  // Not recursive, since a chain of operators can be thousands deep.
  SmallVector<const Stmt *, 32> Work = {Root};
  while (!Work.empty()) {
    const Stmt *S = Work.pop_back_val();
    if (!S)
      continue;
    note(S);
    if (const auto *Declarations = dyn_cast<DeclStmt>(S))
      for (const Decl *D : Declarations->decls())
        visit(D);
    else
      Work.append(S->child_begin(), S->child_end());
  }
}

void Coverage::cover(SourceLocation Loc) {
  if (std::optional<size_t> I = Code.find(Loc))
    Covered.set(*I);
}

void Coverage::cover(SourceLocation Begin, SourceLocation End) {
  std::optional<size_t> First = Code.find(Begin);
  std::optional<size_t> Last = Code.find(End);
  if (First && Last && *First < *Last)
    Covered.set(*First, *Last);
}

void Coverage::note(const Stmt *S) {
  if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    if (std::optional<size_t> I = Code.find(Block->getLBracLoc())) {
      OpensBlock.set(*I);
      Blocks.push_back(Block);
    }
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    for (const ParmVarDecl *Parameter : Lambda->getCallOperator()->parameters())
      visit(Parameter);
    for (const LambdaCapture &Capture : Lambda->explicit_captures())
      if (Lambda->isInitCapture(&Capture))
        Variables.insert(Capture.getCapturedVar()->getIdentifier());
  } else if (const auto *Catch = dyn_cast<CXXCatchStmt>(S)) {
    visit(Catch->getExceptionDecl());
  } else if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(S)) {
    if (Launch->getConfig())
      cover(Launch->getConfig()->getBeginLoc());
  } else if (isa<RecoveryExpr>(S)) {
    std::optional<size_t> I = Code.find(S->getBeginLoc());
    // An expression of one name is not lost: the name can be read from the
    // source.
    if (S->getBeginLoc() == S->getEndLoc())
      cover(S->getBeginLoc());
    else if (I)
      Faulty.set(*I);
  } else if (const auto *Reference = dyn_cast<DeclRefExpr>(S)) {
    // A launch's configuration names its function at the `<<<`.
    if (std::optional<size_t> I = Code.find(Reference->getLocation());
        I && Code.name(*I))
      Covered.set(*I);
    cover(Reference->getLAngleLoc(), Reference->getRAngleLoc());
  } else if (const auto *Overloads = dyn_cast<OverloadExpr>(S)) {
    cover(Overloads->getNameLoc());
    cover(Overloads->getLAngleLoc(), Overloads->getRAngleLoc());
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
    if (Construct->getParenOrBraceRange().isValid())
      if (std::optional<size_t> I =
              Code.find(Construct->getParenOrBraceRange().getBegin());
          I && *I)
        Covered.set(*I - 1);
  } else if (isa<MemberExpr, CXXDependentScopeMemberExpr>(S)) {
    cover(cast<Expr>(S)->getExprLoc());
  } else if (isa<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt, CXXThrowExpr,
                 CXXThisExpr, CXXForRangeStmt>(S)) {
    cover(S->getBeginLoc());
  }
}

/// Adds what the tokens from \p Begin up to \p End name and the AST does not.
void Coverage::addLost(DroppedCode &Dropped, size_t Begin, size_t End) const {
  bool ObjectIsLost = false;
  for (size_t I = Begin; I < End; ++I) {
    if (OpensBlock[I]) {
      I = Code.partner(I);
    } else if (Code[I].is(tok::kw___attribute)) {
      I = Code.partner(I + 1);
    } else if (isJump(Code[I])) {
      if (Covered[I])
        continue;
      Dropped.MayJump = true;
      Dropped.MayReturn |= Code[I].is(tok::kw_return);
      Dropped.MayBreak |= Code[I].is(tok::kw_break);
      Dropped.MayContinue |= Code[I].is(tok::kw_continue);
    } else if (Code[I].is(tok::kw_this)) {
      ObjectIsLost = !Covered[I];
    } else if (const IdentifierInfo *Name = Code.name(I)) {
      bool IsMember = Code[I - 1].isOneOf(tok::period, tok::arrow);
      bool IsCall = Code[I + 1].is(tok::l_paren) &&
                    Name->getName() != UnknownName && !Names.asScope(Name);
      bool Matters = Code[I + 1].isNot(tok::coloncolon) &&
                     (IsCall || Variables.contains(Name));
      if (!IsMember)
        ObjectIsLost = !Covered[I];
      if (ObjectIsLost && !Covered[I] && Matters &&
          !llvm::is_contained(Dropped.Names, Name)) {
        Dropped.Names.push_back(Name);
        if (Dropped.Where.isInvalid())
          Dropped.Where = Code[I].getLocation();
      }
    }
    if (Dropped.MayJump && Dropped.Where.isInvalid())
      Dropped.Where = Code[I].getLocation();
  }
}

void Coverage::compare(const CompoundStmt *Block) {
  size_t Next = *Code.find(Block->getLBracLoc()) + 1;
  for (const Stmt *Child : Block->body()) {
    std::optional<size_t> First = Code.find(Child->getBeginLoc());
    if (!First)
      continue;
    size_t End =
        std::max(*First, Code.find(Child->getEndLoc()).value_or(0)) + 1;
    DroppedCode Lost;
    addLost(Lost, Next, *First);
    // Without a fault or a lost jump, a name that seems lost is a constant, a
    // capture or a label.
    DroppedCode Within = Lost;
    if (bool IsFaulty = Faulty.find_first_in(*First, End) != -1;
        IsFaulty || LostJumps.find_first_in(*First, End) != -1) {
      addLost(Within, *First, End);
      if (IsFaulty || Within.MayJump)
        Lost = std::move(Within);
    }
    if (Lost.Where.isValid())
      Dropped[Child->getBeginLoc()] = std::move(Lost);
    Next = std::max(Next, End);
  }
  DroppedCode Lost;
  addLost(Lost, Next, Code.find(Block->getRBracLoc()).value_or(Next));
  if (Lost.Where.isValid())
    Dropped[Block->getRBracLoc()] = std::move(Lost);
}

std::vector<size_t> Coverage::uncoveredNames() const {
  std::vector<size_t> Found;
  for (size_t I = 0; I < Code.size(); ++I) {
    const Tokens::Body *Body =
        Code[I].is(tok::l_brace) ? Code.bodyFrom(I) : nullptr;
    if (Body && Body->Open == I && Code.isDeviceOnly(*Body))
      I = Body->Close;
    // An explicit instantiation calls nothing.
    else if (Code[I].is(tok::kw_template) && Code[I + 1].isNot(tok::less) &&
             !Code.isInBody(I) &&
             (Code.startsStatement(I) || Code[I - 1].is(tok::kw_extern)))
      while (!Code[I + 1].isOneOf(tok::semi, tok::eof))
        ++I;
    else if (Code.name(I) && !Covered[I])
      Found.push_back(I);
  }
  return Found;
}

bool Coverage::lacksUseOf(const IdentifierInfo *Name) {
  if (!Uncovered) {
    Uncovered.emplace();
    for (size_t I : uncoveredNames())
      if (!Code[I - 1].isOneOf(tok::period, tok::arrow))
        Uncovered->insert(Code.name(I));
  }
  return Uncovered->contains(Name);
}

std::vector<const IdentifierInfo *> Coverage::lostCalls() const {
  std::vector<const IdentifierInfo *> Calls;
  for (size_t I : uncoveredNames()) {
    size_t Last =
        Code[I + 1].is(tok::less) ? Code.closingAngle(I + 1).value_or(I) : I;
    if (Code[Last + 1].is(tok::l_paren))
      Calls.push_back(Code.name(I));
  }
  return Calls;
}

std::vector<const IdentifierInfo *> Coverage::lostAddresses() const {
  std::vector<const IdentifierInfo *> Taken;
  for (size_t I : uncoveredNames())
    if (Code[I - 1].is(tok::amp))
      Taken.push_back(Code.name(I));
  return Taken;
}

const DroppedCode *Coverage::droppedAt(const Stmt *S) const {
  auto It = Dropped.empty() ? Dropped.end() : Dropped.find(S->getBeginLoc());
  return It == Dropped.end() ? nullptr : &It->second;
}

const DroppedCode *Coverage::droppedAtEnd(const CompoundStmt *S) const {
  auto It = Dropped.find(S->getRBracLoc());
  return It == Dropped.end() ? nullptr : &It->second;
}

} // namespace launchlint
