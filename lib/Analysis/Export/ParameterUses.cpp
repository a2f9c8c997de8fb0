//===- ParameterUses.cpp - What host code does with a parameter -----------===//

#include "ParameterUses.h"
#include "AST/Program.h"
#include "AST/Syntax.h"
#include "Signatures.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Policy/Roles.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace launchlint {
namespace {

class UseFinder {
public:
  UseFinder(ParsedUnit &Unit, ParameterUse &Into)
      : Context(Unit.context()), Signatures(Unit), Into(Into) {}

  void follow(const FunctionDecl *F, unsigned Index);

private:
  const Expr *objectOf(const CallSyntax &Call) const;
  bool isParameter(const Expr *E) const;
  void noteMethods(StringRef Code, StringRef Name);
  void noteArguments(const CallSyntax &Call, const Expr *E);
  void noteCopies(const Stmt *S);
  void noteUse(const Stmt *S);

  const ASTContext &Context;
  SignatureTable Signatures;
  ParameterUse &Into;
  /// The parameter, in each function, and the variables that are set from it.
  llvm::SetVector<const ValueDecl *> Copies;
  llvm::DenseSet<const Stmt *> OnlyAddressed;
};

} // namespace

/// Null if \p Call is no call of a method.
const Expr *UseFinder::objectOf(const CallSyntax &Call) const {
  if (!Call.Callee)
    return nullptr;
  if (const auto *Member =
          dyn_cast<MemberExpr>(Call.Callee->IgnoreParenImpCasts()))
    return Member->getBase();
  const std::optional<MemberSyntax> Member =
      asUnresolvedMember(Call.Callee, Context);
  return Member ? Member->Base : nullptr;
}

/// Whether \p E is the parameter, or stands for the same data.
bool UseFinder::isParameter(const Expr *E) const {
  if (!E)
    return false;
  E = asWritten(E)->IgnoreParenCasts();
  if (const auto *Sum = dyn_cast<BinaryOperator>(E))
    return Sum->isAdditiveOp() && isParameter(Sum->getLHS());
  if (const std::optional<CallSyntax> Call = asCall(E, Context))
    return Call->Name == "contiguous" && isParameter(objectOf(*Call));
  return Copies.contains(namedBy(E));
}

/// Reads `t.size(2)`, `t.data_ptr<int>()` and `t.accessor<float, 3>()` in \p
/// Code, for the tensor \p Name. Without PyTorch's headers, Clang drops some of
/// those.
void UseFinder::noteMethods(StringRef Code, StringRef Name) {
  const llvm::Regex Call("[^A-Za-z0-9_.]" + llvm::Regex::escape(Name) +
                         "(\\.contiguous\\(\\))?\\.([a-z_0-9]+)(<[^(;]*>)?"
                         "(\\([^()]*\\))");
  for (SmallVector<StringRef> Parts; Call.match(Code, &Parts);
       Code = Code.substr(Parts[0].end() - Code.begin())) {
    const auto [Element, Rest] = Parts[3].trim("<> ").split(',');
    if (Into.ElementType.empty())
      Into.ElementType = Element.trim();
    if (int64_t Rank = 0; !Rest.split(',').first.trim().getAsInteger(10, Rank))
      Into.LeastRank = std::max(Into.LeastRank, Rank);
    const std::string Use = (Parts[2] + Parts[4]).str();
    if (const std::optional<Measure> M = measureOf(Use);
        M && M->What == Measure::Extent)
      Into.LeastRank =
          std::max<int64_t>({Into.LeastRank, M->Axis + 1, -M->Axis});
  }
}

void UseFinder::noteArguments(const CallSyntax &Call, const Expr *E) {
  const auto *Resolved = dyn_cast<CallExpr>(E);
  SmallVector<const FunctionDecl *, 2> Callees;
  if (Resolved && Resolved->getDirectCallee())
    Callees = {Resolved->getDirectCallee()};
  else if (Call.Callee)
    Callees = candidatesOf(Call.Callee);
  for (const auto &[Index, Argument] : llvm::enumerate(Call.Arguments))
    for (const FunctionDecl *Callee : Callees) {
      if (Callee->hasAttr<CUDAGlobalAttr>() || !isParameter(Argument))
        continue;
      // A library, such as memcpy, may want host memory.
      Into.IsTouchedOnHost |= isInSystemHeader(Callee);
      if (isExternal(Callee))
        Into.PassedTo.emplace_back(Signatures.of(Callee), Index);
      follow(representative(Callee), Index);
    }
}

void UseFinder::noteCopies(const Stmt *S) {
  if (const auto *Declared = dyn_cast<DeclStmt>(S))
    for (const Decl *D : Declared->decls())
      if (const auto *V = dyn_cast<VarDecl>(D); V && isParameter(V->getInit()))
        Copies.insert(V);
}

void UseFinder::noteUse(const Stmt *S) {
  const auto *E = dyn_cast<Expr>(S);
  if (!E || OnlyAddressed.contains(E))
    return;
  if (const auto *Unary = dyn_cast<UnaryOperator>(E)) {
    if (Unary->getOpcode() == UO_AddrOf)
      OnlyAddressed.insert(Unary->getSubExpr()->IgnoreParens());
    Into.IsTouchedOnHost |=
        Unary->getOpcode() == UO_Deref && isParameter(Unary->getSubExpr());
  } else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E)) {
    Into.IsTouchedOnHost |= isParameter(Element->getBase());
  } else if (const auto *Member = dyn_cast<MemberExpr>(E)) {
    Into.IsTouchedOnHost |= isParameter(Member->getBase());
  } else if (const std::optional<CallSyntax> Call = asCall(E, Context)) {
    noteArguments(*Call, E);
  }
}

void UseFinder::follow(const FunctionDecl *F, unsigned Index) {
  if (!hasUserBody(F) || Index >= F->getNumParams() ||
      !Copies.insert(F->getParamDecl(Index)))
    return;
  const size_t FirstCopy = Copies.size() - 1;
  forEachNode(F->getBody(), [&](const Stmt *S) { noteCopies(S); });
  const SourceManager &SM = Context.getSourceManager();
  const StringRef Code =
      Lexer::getSourceText(SM.getExpansionRange(F->getBody()->getSourceRange()),
                           SM, Context.getLangOpts());
  for (const ValueDecl *Copy : llvm::drop_begin(Copies, FirstCopy))
    noteMethods(Code, nameOf(Copy));
  forEachNode(F->getBody(), [&](const Stmt *S) { noteUse(S); });
}

void addUses(ParsedUnit &Unit, const FunctionDecl *F, unsigned Index,
             ParameterUse &Into) {
  UseFinder(Unit, Into).follow(F, Index);
}

void addUses(ParsedUnit &Unit, const Signature &Function, unsigned Index,
             ParameterUse &Into) {
  const Program Prog(Unit);
  SignatureTable Signatures(Unit);
  for (const FunctionDecl *F : Prog.functions())
    if (Signatures.of(F).matches(Function))
      addUses(Unit, F, Index, Into);
}

} // namespace launchlint
