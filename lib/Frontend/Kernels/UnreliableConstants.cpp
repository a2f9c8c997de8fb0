//===- UnreliableConstants.cpp - What the host pass may get wrong ---------===//

#include "UnreliableConstants.h"
#include "Recovery/Placeholders.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

bool UnreliableConstants::isUnreliable(const Stmt *E) {
  if (!E)
    return false;
  // An argument of the template is the host's, wherever the parameter stands.
  if (isa<SubstNonTypeTemplateParmExpr>(E))
    return false;
  if (Preprocessed.isGuessed(E->getBeginLoc()) || isa<RecoveryExpr>(E) ||
      (E->getBeginLoc() == E->getEndLoc()
           ? Preprocessed.isFromDeviceRegion(E->getBeginLoc())
           : !Preprocessed.deviceRegions(E->getSourceRange()).empty()))
    return true;
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return isUnreliable(Reference->getDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(E);
      Member && isUnreliable(Member->getMemberDecl()))
    return true;
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(E))
    return isUnreliable(Size->getTypeOfArgument());
  return llvm::any_of(E->children(),
                      [&](const Stmt *Child) { return isUnreliable(Child); });
}

bool UnreliableConstants::isUnreliable(const Decl *D) {
  if (auto [It, IsNew] = Known.try_emplace(D, false); !IsNew)
    return It->second;
  if (D->getASTContext().getSourceManager().isInSystemHeader(D->getLocation()))
    return false;
  bool Result = D->isInvalidDecl() ||
                !Preprocessed.deviceRegions(D->getSourceRange()).empty();

  const TypeSourceInfo *Written = nullptr;
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    Result = Result || isUnreliable(F->getBody());
  else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(D))
    Result = Result || isUnreliable(Enumerator->getInitExpr());
  else if (const auto *Alias = dyn_cast<TypedefNameDecl>(D))
    Written = Alias->getTypeSourceInfo();
  else if (const auto *Declarator = dyn_cast<DeclaratorDecl>(D))
    Written = Declarator->getTypeSourceInfo();
  else if (const auto *Record = dyn_cast<RecordDecl>(D))
    Result = Result || llvm::any_of(Record->fields(), [&](const Decl *Field) {
               return isUnreliable(Field);
             });
  if (const auto *Variable = dyn_cast<VarDecl>(D))
    Result = Result || isUnreliable(Variable->getAnyInitializer());

  if (Written) {
    Result = Result || isUnreliable(Written->getType());
    for (TypeLoc T = Written->getTypeLoc(); T; T = T.getNextTypeLoc())
      if (auto Array = T.getAs<ArrayTypeLoc>())
        Result = Result || isUnreliable(Array.getSizeExpr());
  }
  return Known[D] = Result;
}

bool UnreliableConstants::isUnreliable(QualType T) {
  if (holdsPlaceholder(T) || T->isDependentType())
    return true;
  if (const auto *Alias = T->getAs<TypedefType>())
    return isUnreliable(Alias->getDecl());
  if (const clang::ArrayType *Array = T->getAsArrayTypeUnsafe())
    return isUnreliable(Array->getElementType());
  const RecordDecl *Record = T->getAsRecordDecl();
  return Record && isUnreliable(Record);
}

} // namespace launchlint
