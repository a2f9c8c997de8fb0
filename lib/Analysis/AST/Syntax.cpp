//===- Syntax.cpp - Questions about the AST alone -------------------------===//

#include "Syntax.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/Version.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace launchlint {

std::optional<Arithmetic> arithmeticOf(QualType T, const ASTContext &Context) {
  if (T.isNull() || T->isDependentType() || T->containsErrors())
    return std::nullopt;
  // This runs for every expression, so the common types are known by sight.
  const std::pair<const CanQualType &, Arithmetic> Common[] = {
      {Context.IntTy, IntType},
      {Context.BoolTy, BoolType},
      {Context.UnsignedIntTy, UnsignedType},
      {Context.FloatTy, FloatType},
      {Context.DoubleTy, DoubleType}};
  CanQualType Plain = T->getCanonicalTypeUnqualified();
  for (const auto &[Type, Known] : Common)
    if (Plain == Type)
      return Known;
  unsigned Bits = T->isIntegralOrEnumerationType() ? Context.getIntWidth(T) : 0;
  if (Bits == 0 || Bits > 64)
    return std::nullopt;
  return Arithmetic{uint8_t(Bits), T->isSignedIntegerOrEnumerationType()};
}

QualType withoutPointers(QualType T) {
  while (!T.isNull() && !T->getPointeeType().isNull())
    T = T->getPointeeType();
  return T;
}

const CXXRecordDecl *qualifierOf(const DeclRefExpr *E) {
#if CLANG_VERSION_MAJOR >= 22
  return E->getQualifier().getAsRecordDecl();
#else
  return E->getQualifier() ? E->getQualifier()->getAsRecordDecl() : nullptr;
#endif
}

StringRef nameOf(const NamedDecl *D) {
  return D && D->getIdentifier() ? D->getName() : "";
}

bool isGlobalClass(QualType T, StringRef Name) {
  const auto *Class =
      T.isNull() ? nullptr : T.getNonReferenceType()->getAsCXXRecordDecl();
  return nameOf(Class) == Name &&
         Class->getDeclContext()->getRedeclContext()->isTranslationUnit();
}

bool isInSystemHeader(const Decl *D) {
  // A precompiled header holds only the prelude and the models.
  return D->getLocation().isInvalid() || D->isFromASTFile() ||
         D->getASTContext().getSourceManager().isInSystemHeader(
             D->getLocation());
}

bool isInMainFile(const Decl *D) {
  const SourceManager &SM = D->getASTContext().getSourceManager();
  return SM.isInMainFile(SM.getExpansionLoc(D->getLocation()));
}

StringRef tokenAt(SourceLocation Loc, const ASTContext &Context) {
  if (Loc.isInvalid())
    return "";
  const SourceManager &SM = Context.getSourceManager();
  Loc = SM.getSpellingLoc(Loc);
  return {SM.getCharacterData(Loc),
          Lexer::MeasureTokenLength(Loc, SM, Context.getLangOpts())};
}

/// The text of the file before and after the token at \p Loc.
static std::pair<StringRef, StringRef> textAround(SourceLocation Loc,
                                                  const ASTContext &Context) {
  if (Loc.isInvalid())
    return {};
  auto [File, Offset] =
      Context.getSourceManager().getDecomposedSpellingLoc(Loc);
  StringRef Text = Context.getSourceManager().getBufferData(File);
  return {Text.take_front(Offset),
          Text.substr(Offset + tokenAt(Loc, Context).size())};
}

StringRef argumentsAfter(SourceLocation Loc, const ASTContext &Context) {
  StringRef After = textAround(Loc, Context).second.ltrim();
  return After.starts_with("<") ? After.take_front(After.find('(')).rtrim()
                                : "";
}

StringRef argumentsBefore(SourceLocation Loc, const ASTContext &Context) {
  StringRef Before = textAround(Loc, Context).first.rtrim();
  if (!Before.consume_back("::") || !Before.ends_with(">"))
    return "";
  size_t Open = Before.size();
  for (int Depth = 0; Open > 0 && (Open == Before.size() || Depth > 0); --Open)
    Depth += (Before[Open - 1] == '>') - (Before[Open - 1] == '<');
  return Before.substr(Open);
}

StringRef scopeBefore(SourceLocation Loc, const ASTContext &Context) {
  StringRef Before = textAround(Loc, Context).first;
  size_t Start = Before.size();
  while (Start && (isAsciiIdentifierContinue(Before[Start - 1]) ||
                   Before[Start - 1] == ':'))
    --Start;
  return Before.substr(Start).ltrim(':');
}

bool isAnyReferenced(ArrayRef<StringRef> Names, const ASTContext &Context) {
  return llvm::any_of(Names, [&](StringRef Name) {
    return llvm::any_of(
        Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name)),
        [](const NamedDecl *D) { return D->isReferenced(); });
  });
}

StringRef shortTextOf(const Expr *E, const ASTContext &Context) {
  StringRef Text =
      Lexer::getSourceText(CharSourceRange::getTokenRange(E->getSourceRange()),
                           Context.getSourceManager(), Context.getLangOpts());
  return Text.size() <= 60 && llvm::all_of(Text, isPrintable) ? Text : "";
}

std::string describe(const ASTContext &Context, const Expr *E,
                     StringRef Fallback) {
  StringRef Text = E ? shortTextOf(E, Context) : "";
  // The calls that a range-based `for` makes stand at its colon.
  return (Text.empty() || Text == ":" ? Fallback : Text).str();
}

Span spanOf(SourceRange Tokens, ParsedUnit &Unit) {
  const SourceManager &SM = Unit.context().getSourceManager();
  const CharSourceRange Text = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Tokens), SM, Unit.context().getLangOpts());
  if (Text.isInvalid())
    return {};
  return {Unit.locate(Text.getBegin()),
          SM.getFileOffset(Text.getEnd()) - SM.getFileOffset(Text.getBegin())};
}

MacroSyntax macroOf(SourceLocation Literal, const ASTContext &Context) {
  const SourceManager &SM = Context.getSourceManager();
  while (SM.isMacroArgExpansion(Literal))
    Literal = SM.getImmediateSpellingLoc(Literal);
  if (!Literal.isMacroID())
    return {};
  CharSourceRange Use = SM.getImmediateExpansionRange(Literal);
  SourceLocation Definition = SM.getSpellingLoc(Literal);
  bool IsWhole = SM.isAtStartOfImmediateMacroExpansion(Literal) &&
                 SM.isAtEndOfImmediateMacroExpansion(Literal.getLocWithOffset(
                     tokenAt(Literal, Context).size()));
  if (!IsWhole || Use.getBegin() != Use.getEnd() ||
      SM.isInSystemHeader(Definition))
    return {};
  return {tokenAt(Use.getBegin(), Context), Definition};
}

const Expr *asWritten(const Expr *E) {
  for (const Expr *Before = nullptr; E != Before;) {
    Before = E;
    E = E->IgnoreUnlessSpelledInSource()->IgnoreParenImpCasts();
    if (const auto *R = dyn_cast<RecoveryExpr>(E))
      if (R->subExpressions().size() == 1 &&
          R->subExpressions()[0]->getSourceRange() == R->getSourceRange())
        E = R->subExpressions()[0];
  }
  return E;
}

bool isUndeclared(const Expr *E) {
  // The variable that stands in for it is nowhere in the source.
  const auto *V = namedBy<VarDecl>(asWritten(E));
  return V && V->getLocation().isInvalid();
}

bool hasLostInitializer(const VarDecl *V) {
  const Expr *Init = V->getInit();
  if (isa_and_nonnull<ImplicitValueInitExpr>(Init))
    return true;
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init);
  if ((Init && (!Construct || Construct->getNumArgs() ||
                Construct->getParenOrBraceRange().isValid())) ||
      V->isCXXForRangeDecl())
    return false;
  const ASTContext &Context = V->getASTContext();
  std::optional<Token> Next = Lexer::findNextToken(
      V->getEndLoc(), Context.getSourceManager(), Context.getLangOpts());
  return Next && Next->isOneOf(tok::equal, tok::l_paren, tok::l_brace);
}

void forEachNode(const Stmt *S, llvm::function_ref<void(const Stmt *)> Visit) {
  // Not recursive, since a chain of operators can be thousands deep.
  for (SmallVector<const Stmt *, 32> Work = {S}; !Work.empty();)
    if (const Stmt *Next = Work.pop_back_val()) {
      Visit(Next);
      Work.append(Next->child_begin(), Next->child_end());
    }
}

bool anyNode(const Stmt *S, llvm::function_ref<bool(const Stmt *)> Test) {
  bool Found = false;
  forEachNode(S, [&](const Stmt *Node) { Found = Found || Test(Node); });
  return Found;
}

const ValueDecl *referentOf(const Stmt *S) {
  const auto *Member = dyn_cast<MemberExpr>(S);
  return Member ? Member->getMemberDecl() : namedBy(S);
}

std::optional<MemberSyntax> asUnresolvedMember(const Expr *E,
                                               const ASTContext &Context) {
  auto From = [](const auto *M, DeclarationName Name) {
    const IdentifierInfo *Id = Name.getAsIdentifierInfo();
    return MemberSyntax{M->isImplicitAccess() ? nullptr : M->getBase(),
                        Id ? Id->getName() : "", M->isArrow()};
  };
  if (const auto *M = dyn_cast<CXXDependentScopeMemberExpr>(E))
    return From(M, M->getMember());
  if (const auto *M = dyn_cast<UnresolvedMemberExpr>(E))
    return From(M, M->getMemberName());

  // Of a member that it did not find, Clang keeps the object and the extent.
  const auto *R = dyn_cast<RecoveryExpr>(E);
  if (!R || R->subExpressions().size() != 1)
    return std::nullopt;
  const Expr *Base = R->subExpressions()[0];
  StringRef Name = tokenAt(R->getEndLoc(), Context);
  if (Base->getBeginLoc() != R->getBeginLoc() ||
      Base->getEndLoc() == R->getEndLoc() || !isValidAsciiIdentifier(Name))
    return std::nullopt;
  // The members of an optional itself are all found.
  const QualType T = Base->getType();
  const CXXRecordDecl *Class = T.isNull() ? nullptr : T->getAsCXXRecordDecl();
  return MemberSyntax{Base, Name,
                      Class ? Class->isInStdNamespace() &&
                                  nameOf(Class) == "optional"
                            : !T.isNull() && T->isPointerType()};
}

std::optional<CallSyntax> asCall(const Expr *E, const ASTContext &Context) {
  CallSyntax Call;
  if (const auto *Resolved = dyn_cast<CallExpr>(E)) {
    Call.Callee = Resolved->getCallee();
    Call.Arguments.assign(Resolved->arg_begin(), Resolved->arg_end());
  } else {
    const auto *R = dyn_cast<RecoveryExpr>(E);
    if (!R || R->subExpressions().empty() ||
        tokenAt(R->getEndLoc(), Context) != ")")
      return std::nullopt;
    ArrayRef<const Expr *> Parts = R->subExpressions();
    // An operator that failed can end in a parenthesis too, its operand's.
    if (Parts.front()->getBeginLoc() != R->getBeginLoc() ||
        Parts.back()->getEndLoc() == R->getEndLoc())
      return std::nullopt;
    Call.Callee = Parts.front();
    Call.Arguments.assign(Parts.begin() + 1, Parts.end());
  }

  const Expr *Callee = asWritten(Call.Callee);
  Call.NameLoc = Callee->getExprLoc();
  if (const ValueDecl *D = referentOf(Callee)) {
    Call.Name = nameOf(D);
    if (const auto *Ref = dyn_cast<DeclRefExpr>(Callee))
      Call.NameLoc = Ref->getLocation();
  } else if (std::optional<MemberSyntax> Member =
                 asUnresolvedMember(Callee, Context)) {
    Call.Name = Member->Name;
    if (isa<RecoveryExpr>(Callee))
      Call.NameLoc = Callee->getEndLoc();
    else if (const auto *M = dyn_cast<CXXDependentScopeMemberExpr>(Callee))
      Call.NameLoc = M->getMemberLoc();
  } else if (isa<OverloadExpr, DependentScopeDeclRefExpr, RecoveryExpr>(
                 Callee)) {
    const auto *Overload = dyn_cast<OverloadExpr>(Callee);
    Call.NameLoc = Overload ? Overload->getNameLoc() : Callee->getEndLoc();
    if (StringRef Name = tokenAt(Call.NameLoc, Context);
        isValidAsciiIdentifier(Name))
      Call.Name = Name;
  }
  return Call;
}

const FunctionDecl *representative(const FunctionDecl *F) {
  const FunctionDecl *Definition = nullptr;
  return F->hasBody(Definition) ? Definition : F->getCanonicalDecl();
}

SmallVector<const FunctionDecl *, 2> candidatesOf(const Expr *E) {
  SmallVector<const FunctionDecl *, 2> Candidates;
  if (const auto *Overloads = dyn_cast<OverloadExpr>(E))
    for (const NamedDecl *D : Overloads->decls())
      if (const FunctionDecl *F = D->getUnderlyingDecl()->getAsFunction())
        Candidates.push_back(representative(F));
  return Candidates;
}

} // namespace launchlint
