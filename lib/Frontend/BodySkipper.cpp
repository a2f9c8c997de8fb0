//===- BodySkipper.cpp - Decisions made while Clang parses ----------------===//

#include "BodySkipper.h"
#include "launchlint/Frontend/Models.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

static bool isDeviceOnly(const FunctionDecl *F) {
  return F->hasAttr<CUDAGlobalAttr>() ||
         (F->hasAttr<CUDADeviceAttr>() && !F->hasAttr<CUDAHostAttr>());
}

BodySkipper::Treatment BodySkipper::treatmentOf(const FunctionDecl *F,
                                                const BodyIndex &Known) const {
  const Tokens::Body *Body = Known.bodyOf(F);
  // A constructor's braces may be those of a member's initializer.
  if (!Body || isa<CXXConstructorDecl>(F) || Known.launches(*Body))
    return Treatment::Parse;
  if (F->getASTContext().getSourceManager().isInSystemHeader(F->getLocation()))
    return Known.mayShare(*Body) ? Treatment::Parse : Treatment::Skip;
  if (!isDeviceOnly(F) || Known.deviceLaunches())
    return Treatment::Parse;
  // Those that matter are parsed when they are asked for.
  return Shortcuts ? Treatment::Skip : Treatment::ParseButNotInstantiate;
}

// Clang does not ask about bodies that are constexpr or give a return type.
bool BodySkipper::shouldSkipFunctionBody(Decl *D) {
  FunctionDecl *F = D->getAsFunction();
  if (!Bodies || !F)
    return !Bodies && !isInModel(D);
  return Decisions.emplace_back(F, treatmentOf(F, *Bodies)).second ==
         Treatment::Skip;
}

bool BodySkipper::wouldSkipTheSame(const BodyIndex &Whole) const {
  return llvm::all_of(Decisions, [&](const auto &Decision) {
    return treatmentOf(Decision.first, Whole) == Decision.second;
  });
}

void BodySkipper::finishCode() {
  for (auto [F, How] : Decisions)
    if (How == Treatment::ParseButNotInstantiate && F->isTemplated())
      F->setHasSkippedBody();
}

// Clang numbers an enumerator whose value did not parse as if it had none.
void BodySkipper::HandleTagDeclDefinition(TagDecl *D) {
  auto *Enum = dyn_cast<EnumDecl>(D);
  if (!Enum)
    return;
  bool IsUnknown = false;
  for (EnumConstantDecl *Enumerator : Enum->enumerators()) {
    if (const Expr *Value = Enumerator->getInitExpr())
      IsUnknown = Value->containsErrors();
    if (IsUnknown)
      Enumerator->setInvalidDecl();
  }
}

} // namespace launchlint
