//===- Signatures.cpp - Names that hold in every file ---------------------===//

#include "Signatures.h"
#include "AST/Syntax.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

static PrintingPolicy linkerPolicy(const ASTContext &Context) {
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  Policy.SuppressTagKeyword = true;
  // A type has its preferred name only in the files that instantiate it.
  Policy.UsePreferredNames = false;
  return Policy;
}

std::string SignatureTable::typeName(QualType T) const {
  // Files that lack a header stand in for its types in different ways.
  QualType Core = withoutPointers(T);
  if (Core->isDependentType() || Unit.isPlaceholder(Core))
    return "";
  return T.getCanonicalType().getUnqualifiedType().getAsString(
      linkerPolicy(Unit.context()));
}

/// C is parsed as C++, so its linkage does not show in the AST.
bool SignatureTable::isInC(const Decl *D) const {
  const SourceManager &SM = Unit.context().getSourceManager();
  return !isa<CXXMethodDecl, FieldDecl>(D) &&
         D->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
         SM.getFilename(SM.getLocForStartOfFile(SM.getMainFileID()))
             .ends_with(".c");
}

const Signature &SignatureTable::of(const ValueDecl *D) {
  auto [It, IsNew] = Known.try_emplace(D->getCanonicalDecl());
  Signature &S = It->second;
  if (!IsNew)
    return S;
  const auto *F = dyn_cast<FunctionDecl>(D);
  const auto *Class = dyn_cast<RecordDecl>(D->getDeclContext());
  S.Owner = nameOf(Class);
  S.Name = isa<CXXConstructorDecl>(D) ? S.Owner
           : D->getIdentifier()       ? D->getName().str()
                                      : "operator";
  // A global has the same symbol in both languages.
  S.HasCLinkage = F && (F->isExternC() || isInC(F));
  llvm::raw_string_ostream Name(S.Qualified);
  if (S.HasCLinkage)
    Name << S.Name;
  else
    D->getNameForDiagnostic(Name, linkerPolicy(Unit.context()),
                            /*Qualified=*/true);
  if (F && !S.HasCLinkage) {
    for (const ParmVarDecl *P : F->parameters())
      S.Parameters.push_back(P->isInvalidDecl() ? "" : typeName(P->getType()));
    if (const auto *Method = dyn_cast<CXXMethodDecl>(F);
        Method && Method->isConst())
      Name << " const";
  }

  const SourceManager &SM = Unit.context().getSourceManager();
  if (!(Class && !F ? Class : static_cast<const NamedDecl *>(D))
           ->isExternallyVisible())
    Name << " in "
         << SM.getFilename(SM.getLocForStartOfFile(SM.getMainFileID()));
  const FunctionTemplateDecl *Template = F ? F->getPrimaryTemplate() : nullptr;
  for (const Decl *Declaration :
       (Template ? Template : static_cast<const Decl *>(D))->redecls())
    if (SourceLocation Loc = SM.getExpansionLoc(Declaration->getLocation());
        !SM.isInMainFile(Loc))
      if (std::string File = Unit.locate(Loc).File;
          !File.empty() && !llvm::is_contained(S.Headers, File))
        S.Headers.push_back(std::move(File));
  return S;
}

} // namespace launchlint
