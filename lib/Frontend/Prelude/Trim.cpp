//===- Trim.cpp - Makes library classes cheaper to instantiate ------------===//

#include "Trim.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecursiveASTVisitor.h"

using namespace clang;

namespace launchlint {
namespace {

/// Finds the members that may go, and the names that the code still uses.
struct HelperFinder : RecursiveASTVisitor<HelperFinder> {
  bool VisitStmt(Stmt *S) {
    if (const auto *Overloads = dyn_cast<OverloadExpr>(S))
      Used.insert(Overloads->getName());
    else if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(S))
      Used.insert(Member->getMember());
    else if (const auto *Qualified = dyn_cast<DependentScopeDeclRefExpr>(S))
      Used.insert(Qualified->getDeclName());
    else if (const auto *Reference = dyn_cast<DeclRefExpr>(S))
      Used.insert(Reference->getDecl()->getDeclName());
    else if (const auto *Member = dyn_cast<MemberExpr>(S))
      Used.insert(Member->getMemberDecl()->getDeclName());
    return true;
  }

  bool VisitNamedDecl(NamedDecl *D) {
    if (isa<UsingDecl, UnresolvedUsingValueDecl>(D))
      Used.insert(D->getDeclName());
    return true;
  }

  bool VisitCXXRecordDecl(CXXRecordDecl *Class) {
    if (Class->isDependentContext())
      llvm::copy_if(Class->decls(), std::back_inserter(Candidates), mayGo);
    return true;
  }

  /// No user calls a reserved name. A public static one may be a trait that
  /// later headers read.
  static bool mayGo(const Decl *D) {
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(D->getAsFunction());
    return isa<StaticAssertDecl>(D) ||
           (Method && Method->getIdentifier() && !Method->isVirtual() &&
            isReservedInAllContexts(Method->isReserved(D->getLangOpts())) &&
            !(Method->isStatic() && D->getAccess() == AS_public));
  }

  llvm::DenseSet<DeclarationName> Used;
  std::vector<Decl *> Candidates;
};

} // namespace

void trimClassTemplates(ASTContext &Prelude) {
  HelperFinder Finder;
  Finder.TraverseAST(Prelude);
  for (Decl *D : Finder.Candidates)
    if (const auto *Named = dyn_cast<NamedDecl>(D);
        !Named || !Finder.Used.contains(Named->getDeclName()))
      D->getLexicalDeclContext()->removeDecl(D);
}

} // namespace launchlint
