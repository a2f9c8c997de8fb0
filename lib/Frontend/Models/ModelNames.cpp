//===- ModelNames.cpp - Types and constants of missing libraries ----------===//

#include "ModelNames.h"
#include "launchlint/Frontend/Models.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace launchlint {

bool isInModel(const Decl *D) {
  const DeclContext *Outermost = nullptr;
  for (const DeclContext *C = D->getDeclContext(); C && !C->isTranslationUnit();
       C = C->getParent())
    Outermost = C;
  const auto *Namespace = dyn_cast_or_null<NamespaceDecl>(Outermost);
  return Namespace && Namespace->getName() == ModelNamespace;
}

static const NamespaceDecl *modelsOf(const ASTContext &Context) {
  return Context.getTranslationUnitDecl()
      ->lookup(&Context.Idents.get(ModelNamespace))
      .find_first<NamespaceDecl>();
}

void forEachModel(const ASTContext &Context,
                  llvm::function_ref<void(const NamedDecl *)> Visit) {
  // The user's come last, and are visited first.
  for (const NamespaceDecl *Part = modelsOf(Context)->getMostRecentDecl(); Part;
       Part = Part->getPreviousDecl())
    for (const Decl *D : Part->decls())
      if (const auto *Named = dyn_cast<NamedDecl>(D))
        Visit(Named);
}

ModelNames::ModelNames(const Tokens &Code, ASTContext &Context)
    : Context(Context), Models(modelsOf(Context)) {
  llvm::SmallPtrSet<const IdentifierInfo *, 16> Unseen;
  forEachModel(Context, [&](const NamedDecl *D) {
    if (isa<NamespaceDecl>(D))
      Unseen.insert(D->getIdentifier());
  });
  for (size_t I = 0; I < Code.size(); ++I)
    if (Code.name(I) &&
        (Code[I + 1].is(tok::coloncolon) ||
         Code[I - 1].is(tok::kw_namespace)) &&
        Unseen.erase(Code.name(I)))
      Libraries.insert(Code.name(I)->getName());
}

static const NamedDecl *lookUp(const DeclContext *In, DeclarationName Name) {
  if (const auto *Found = In->lookup(Name).find_first<NamedDecl>())
    return Found->getUnderlyingDecl();
  for (const UsingDirectiveDecl *Use : In->using_directives())
    if (const auto *Found =
            Use->getNominatedNamespace()->lookup(Name).find_first<NamedDecl>())
      return Found->getUnderlyingDecl();
  return nullptr;
}

bool ModelNames::has(StringRef Name) const {
  if (!Libraries.contains(Name.split("::").first))
    return false;
  const DeclContext *In = Models;
  const NamedDecl *D = nullptr;
  for (StringRef Part : llvm::split(Name, "::")) {
    D = In ? lookUp(In, &Context.Idents.get(Part)) : nullptr;
    if (!D)
      return false;
    const auto *Template = dyn_cast<ClassTemplateDecl>(D);
    In = Template                          ? Template->getTemplatedDecl()
         : isa<NamespaceDecl, EnumDecl>(D) ? cast<DeclContext>(D)
                                           : nullptr;
  }
  // A plain class has only some of the library's members, so a placeholder
  // serves better.
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(D)) {
    const auto *Class = Alias->getUnderlyingType()->getAsCXXRecordDecl();
    return !Class || isa<ClassTemplateSpecializationDecl>(Class);
  }
  return isa<ClassTemplateDecl, TypeAliasTemplateDecl, VarTemplateDecl, VarDecl,
             EnumDecl, EnumConstantDecl>(D);
}

} // namespace launchlint
