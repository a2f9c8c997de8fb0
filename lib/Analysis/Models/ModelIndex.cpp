//===- ModelIndex.cpp - Finds the model of a name -------------------------===//

#include "ModelIndex.h"
#include "AST/Syntax.h"
#include "launchlint/Frontend/Models.h"
#include "launchlint/Frontend/ParsedUnit.h"

using namespace clang;

namespace launchlint {

static StringRef withoutScope(StringRef Name) {
  return Name.substr(Name.rfind(':') + 1);
}

StringRef lastNameOf(const NamedDecl *D) { return withoutScope(nameOf(D)); }

/// How the qualified name of a model of \p D must end.
static std::string endingOf(const NamedDecl *D) {
  std::string Name = ("::" + nameOf(D)).str();
  for (const DeclContext *C = D->getDeclContext(); C; C = C->getParent()) {
    const auto *Scope = dyn_cast<NamedDecl>(C);
    if (!Scope || C->isInlineNamespace())
      continue;
    // A placeholder has only as much of its scope as the code spells.
    if (nameOf(Scope).starts_with("__launchlint"))
      return Name;
    Name.insert(0, ("::" + nameOf(Scope)).str());
  }
  return "^" + Name;
}

ModelIndex::ModelIndex(ParsedUnit &Unit) {
  forEachModel(Unit.context(), [&](const NamedDecl *D) {
    if (!isa<NamespaceDecl>(D) || nameOf(D) == "std" ||
        (nameOf(D) != "launchlint" && Unit.namesNamespace(nameOf(D))))
      add(D, "^");
  });
}

void ModelIndex::add(const NamedDecl *D, const std::string &Scope) {
  auto AddMembers = [&](const NamespaceDecl *Namespace, const std::string &As) {
    for (const Decl *Member : Namespace->decls())
      if (const auto *Named = dyn_cast<NamedDecl>(Member))
        add(Named, As);
  };
  std::string Qualified = (Scope + "::" + nameOf(D)).str();
  const NamedDecl *Meant = D->getUnderlyingDecl();
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(Meant))
    Meant = Alias->getUnderlyingType()->getAsCXXRecordDecl();
  if (const auto *Use = dyn_cast<UsingDirectiveDecl>(D)) {
    if (!Use->getNominatedNamespace()->Encloses(D->getDeclContext()))
      for (const NamespaceDecl *Part : Use->getNominatedNamespace()->redecls())
        AddMembers(Part, Scope);
  } else if (const auto *Namespace = dyn_cast<NamespaceDecl>(D)) {
    AddMembers(Namespace, Qualified);
  } else if (isa_and_nonnull<FunctionDecl, CXXRecordDecl>(Meant)) {
    ByName[nameOf(D)].push_back({Qualified, Meant});
  }
}

SmallVector<const NamedDecl *, 2>
ModelIndex::find(StringRef Name,
                 llvm::function_ref<std::string()> Ending) const {
  SmallVector<const NamedDecl *, 2> Found;
  if (auto It = ByName.find(Name); It != ByName.end()) {
    std::string Wanted = Ending();
    for (const Entry &Each : It->second)
      if (StringRef(Each.Qualified).ends_with(Wanted))
        Found.push_back(Each.Declaration);
  }
  return Found;
}

static ModelIndex::Functions withBodies(ArrayRef<const NamedDecl *> Found) {
  ModelIndex::Functions Result;
  for (const NamedDecl *D : Found)
    if (const auto *F = dyn_cast<FunctionDecl>(D); F && F->getDefinition())
      Result.push_back(F->getDefinition());
  return Result;
}

ModelIndex::Functions ModelIndex::functionsNamed(StringRef Spelling) const {
  return withBodies(
      find(withoutScope(Spelling), [&] { return ("::" + Spelling).str(); }));
}

ModelIndex::Functions ModelIndex::functionsFor(const FunctionDecl *F) const {
  return withBodies(find(nameOf(F), [&] { return endingOf(F); }));
}

static const CXXRecordDecl *firstClass(ArrayRef<const NamedDecl *> Found) {
  for (const NamedDecl *D : Found)
    if (const auto *Model = dyn_cast<CXXRecordDecl>(D);
        Model && Model->hasDefinition())
      return Model->getDefinition();
  return nullptr;
}

const CXXRecordDecl *ModelIndex::classNamed(StringRef Spelling) const {
  return firstClass(
      find(withoutScope(Spelling), [&] { return ("::" + Spelling).str(); }));
}

const CXXRecordDecl *ModelIndex::classFor(const CXXRecordDecl *Class) const {
  if (!Class || isInModel(Class))
    return nullptr;
  if (auto [It, IsNew] = Classes.try_emplace(Class); !IsNew)
    return It->second;
  if (const CXXRecordDecl *Model =
          firstClass(find(lastNameOf(Class), [&] { return endingOf(Class); })))
    return Classes[Class] = Model;
  if (Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const CXXRecordDecl *Model =
              classFor(Base.getType()->getAsCXXRecordDecl()))
        return Classes[Class] = Model;
  return nullptr;
}

} // namespace launchlint
