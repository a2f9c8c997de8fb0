//===- OutsideUses.cpp - What other files may do to this one --------------===//

#include "OutsideUses.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

bool isForOwnFile(const Program &Prog, const FunctionDecl *F) {
  bool IsPublic = F->getAccess() == AS_public || F->getAccess() == AS_none;
  return Prog.isCalledInUnit(F) &&
         (Prog.hasMain() || !(IsPublic || cast<CXXMethodDecl>(F)->isVirtual()));
}

/// A flag that nothing sets is there to be edited, so only numbers count.
static bool isNumber(QualType T) {
  return T->isIntegerType() && !T->isBooleanType() && !T->isEnumeralType();
}

static bool isDeclaredBeside(const FunctionDecl *F, const VarDecl *V) {
  const SourceManager &SM = V->getASTContext().getSourceManager();
  auto FileOf = [&](const Decl *D) {
    return SM.getFileID(SM.getFileLoc(D->getLocation()));
  };
  return any_of(V->redecls(),
                [&](const VarDecl *D) { return FileOf(D) == FileOf(F); });
}

void OutsideUses::collect(const Program &Prog, SignatureTable &Signatures) {
  auto Add = [&](OutsideUse::Kind What, const ValueDecl *D) {
    if (Positions.try_emplace({What, D->getCanonicalDecl()}, Uses.size())
            .second)
      Uses.push_back({What, Signatures.of(D)});
  };
  for (const FunctionDecl *F : Prog.functions())
    if (Prog.info(F).Launches && !F->isDependentContext() && isExported(F) &&
        isForOwnFile(Prog, F))
      Add(OutsideUse::Call, F);

  for (const Decl *Writer : Prog.writersOfGlobals())
    if (const auto *F = dyn_cast<FunctionDecl>(Writer); F && isExported(F))
      Add(OutsideUse::CallAtStartup, F);

  // Any user of a library may write its globals.
  if (!Prog.hasMain())
    return;
  const FunctionSet External = Prog.externalFunctions();
  for (const ValueDecl *D : Prog.declarations()) {
    const auto *V = dyn_cast<VarDecl>(D);
    if (!V || V != V->getDefinition() || !isSharedGlobal(V) ||
        !isNumber(V->getType()))
      continue;
    Add(OutsideUse::Write, V);
    for (const FunctionDecl *F : External)
      if (isDeclaredBeside(F, V))
        Uses.back().Neighbours.push_back(Signatures.of(F));
  }
}

} // namespace launchlint
