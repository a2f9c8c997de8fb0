//===- Callee.cpp - Calls that Clang left unresolved ----------------------===//

#include "Callee.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateDeduction.h"

using namespace clang;

namespace launchlint {

bool takesCount(const FunctionDecl *F, unsigned Count) {
  return Count >= F->getMinRequiredArguments() &&
         (Count <= F->getNumParams() || F->isVariadic() ||
          llvm::any_of(F->parameters(), [](const ParmVarDecl *P) {
            return P->isParameterPack();
          }));
}

void instantiateCallee(FunctionDecl *F, SourceLocation Use, Sema &S) {
  if (F->isImplicitlyInstantiable() && !F->isDefined() &&
      !F->hasAttr<CUDAGlobalAttr>())
    S.InstantiateFunctionDefinition(Use, F, /*Recursive=*/true);
}

const FunctionDecl *resolveByArity(const CallExpr *Call, Sema &S) {
  if (auto *F = const_cast<FunctionDecl *>(Call->getDirectCallee())) {
    if (!F->isUsed() && !F->isInvalidDecl())
      instantiateCallee(F, Call->getExprLoc(), S);
    return F;
  }
  const auto *Name =
      dyn_cast<OverloadExpr>(Call->getCallee()->IgnoreParenImpCasts());
  if (!Name)
    return nullptr;
  FunctionDecl *Only = nullptr;
  for (NamedDecl *Candidate : Name->decls()) {
    FunctionDecl *F = Candidate->getUnderlyingDecl()->getAsFunction();
    if (!F)
      return nullptr;
    // A rescued launch may have gained an argument, so one candidate is enough.
    if (Name->getNumDecls() > 1 && !takesCount(F, Call->getNumArgs()))
      continue;
    if (Only)
      return nullptr;
    Only = F;
  }

  FunctionTemplateDecl *Template =
      Only ? Only->getDescribedFunctionTemplate() : nullptr;
  // A member of a class template has no instance before its class has one.
  if (!Template || !Name->hasExplicitTemplateArgs() ||
      Only->getDeclContext()->isDependentContext() ||
      llvm::any_of(Name->template_arguments(), [](const auto &Argument) {
        return Argument.getArgument().isInstantiationDependent();
      }))
    return Only;
  TemplateArgumentListInfo Arguments;
  Name->copyTemplateArgumentsInto(Arguments);
  sema::TemplateDeductionInfo Info(Name->getNameLoc());
  FunctionDecl *Instance = nullptr;
  if (S.DeduceTemplateArguments(Template, &Arguments, Instance, Info) !=
      TemplateDeductionResult::Success)
    return Only;
  instantiateCallee(Instance, Name->getNameLoc(), S);
  return Instance;
}

} // namespace launchlint
