//===- Launchers.cpp - Calls that launch out of sight ---------------------===//

#include "Launchers.h"
#include "launchlint/Policy/Conventions.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace launchlint {

static bool namesKernel(const Expr *Argument) {
  const Expr *E = asWritten(Argument)->IgnoreParenCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(E))
    return namesKernel(Address->getSubExpr());
  if (const auto *V = namedBy<VarDecl>(E))
    return V->getInit() && V->getInit()->getEndLoc() < E->getBeginLoc() &&
           namesKernel(V->getInit());
  auto IsKernel = [](const FunctionDecl *F) {
    return F && F->hasAttr<CUDAGlobalAttr>();
  };
  return IsKernel(namedBy<FunctionDecl>(E)) ||
         any_of(candidatesOf(E), IsKernel);
}

/// Whether \p Callee is not declared in sight, or is an installed library's.
static bool isOutOfSight(const Expr *Callee) {
  auto IsLibrarys = [](const Decl *D) {
    return isa<FunctionDecl>(D) && isInSystemHeader(D) &&
           !D->isInStdNamespace();
  };
  if (isUndeclared(Callee))
    return true;
  if (const ValueDecl *D = referentOf(Callee))
    return IsLibrarys(D);
  return all_of(candidatesOf(Callee), IsLibrarys);
}

bool isUnseenLauncher(const CallSyntax &Call) {
  if (Call.Arguments.size() < 2 || Call.Name.empty() ||
      Call.Name.starts_with("_") || Call.Name.starts_with("hip") ||
      isToolkitFunction(Call.Name) || !isOutOfSight(asWritten(Call.Callee)))
    return false;
  const bool HasSizes =
      count_if(Call.Arguments, [](const Expr *Argument) {
        return isGlobalClass(asWritten(Argument)->getType(), "dim3");
      }) >= 2;
  return namesLauncher(Call.Name)
             ? HasSizes || any_of(Call.Arguments, namesKernel)
             : HasSizes && any_of(Call.Arguments, namesKernel);
}

} // namespace launchlint
