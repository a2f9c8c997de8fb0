//===- Program.cpp - The functions of a unit and who calls whom -----------===//

#include "Program.h"
#include "Syntax.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Frontend/Scan.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace launchlint {

Program::Program(ParsedUnit &Unit) : Unit(Unit) {
  // What a precompiled header holds is no code of the user's.
  for (const Decl *D : Unit.context().getTranslationUnitDecl()->noload_decls())
    index(D);
  propagate(&FunctionInfo::Launches);
  propagate(&FunctionInfo::MayLeave);
}

const FunctionInfo &Program::info(const FunctionDecl *F) const {
  static const FunctionInfo Nothing;
  const auto *It = Infos.find(representative(F));
  return It == Infos.end() ? Nothing : It->second;
}

FunctionSet Program::launchersUsedBy(const FunctionDecl *F) const {
  FunctionSet Found;
  Found.insert(F);
  for (unsigned I = 0; I < Found.size(); ++I)
    for (const FunctionDecl *Used : info(Found[I]).Uses)
      if (info(Used).Launches)
        Found.insert(Used);
  return Found;
}

bool Program::mayBeWritten(const VarDecl *V) const {
  // The bodies of kernels are not in the AST.
  return WrittenNames.contains(V->getIdentifier()) ||
         Unit.isNamedOutsideTree(V->getIdentifier()) ||
         V->hasAttr<CUDADeviceAttr>() || V->hasAttr<CUDAConstantAttr>() ||
         V->hasAttr<HIPManagedAttr>();
}

void Program::propagate(bool FunctionInfo::*Property) {
  SmallVector<const FunctionDecl *> Work;
  for (const auto &[F, Info] : Infos)
    if (Info.*Property)
      Work.push_back(F);
  while (!Work.empty())
    for (const FunctionDecl *User : info(Work.pop_back_val()).Users)
      if (!std::exchange(Infos[User].*Property, true))
        Work.push_back(User);
}

void Program::index(const Decl *D) {
  if (!D || isInSystemHeader(D) || !Indexed.insert(D).second)
    return;
  if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    indexFunction(F);
  } else if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D)) {
    index(Template->getTemplatedDecl());
    for (const FunctionDecl *Instance : Template->specializations())
      index(representative(Instance));
  } else if (const auto *Template = dyn_cast<ClassTemplateDecl>(D)) {
    index(Template->getTemplatedDecl());
    for (const Decl *Instance : Template->specializations())
      index(Instance);
  } else if (const auto *Friend = dyn_cast<FriendDecl>(D)) {
    index(Friend->getFriendDecl());
  } else if (const auto *V = dyn_cast<VarDecl>(D)) {
    indexCode(V->getInit(), nullptr);
  } else if (const auto *Context = dyn_cast<DeclContext>(D)) {
    for (const Decl *Member : Context->decls())
      index(Member);
  }
}

void Program::indexFunction(const FunctionDecl *F) {
  if (F->hasAttr<CUDAGlobalAttr>() && !KernelAttributes)
    if (std::optional<Kernel> K = Unit.describe(F))
      KernelAttributes = K->MaxThreads || K->RequiredBlock || K->Cluster ||
                         K->BlockLimitUnknown || K->ClusterUnknown;
  if (!F->doesThisDeclarationHaveABody() || !F->getBody())
    return;
  Defined.insert(F);
  if (const FunctionDecl *Pattern = F->getTemplateInstantiationPattern())
    Infos[representative(Pattern)].HasInstantiations = true;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      indexCode(Initializer->getInit(), F);
  indexCode(F->getBody(), F);
}

void Program::addUse(const FunctionDecl *User, const FunctionDecl *Used,
                     bool IsCall) {
  Used = representative(Used);
  if (!User || !IsCall)
    Infos[Used].AddressTaken = true;
  if (!User)
    return;
  if (Used->isNoReturn()) {
    Infos[User].MayLeave = true;
  } else if (!isInSystemHeader(Used) && !Used->hasAttr<CUDAGlobalAttr>()) {
    Infos[User].Uses.insert(Used);
    Infos[Used].Users.insert(User);
    Infos[Used].Called |= IsCall && User != Used && !User->isDependentContext();
  }
}

/// The variable that \p E is, or is a part of.
static const Expr *rootOf(const Expr *E) {
  while (true) {
    E = E->IgnoreParenImpCasts();
    if (const auto *Member = dyn_cast<MemberExpr>(E))
      E = Member->getBase();
    else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
      E = Element->getBase();
    else
      return E;
  }
}

void Program::indexReferences(const Expr *E, const FunctionDecl *In) {
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(E)) {
    if (Cast->getCastKind() == CK_LValueToRValue ||
        (Cast->getCastKind() == CK_NoOp && Cast->getType().isConstQualified()))
      Harmless.insert(rootOf(Cast));
  } else if (const auto *Ref = dyn_cast<DeclRefExpr>(E)) {
    const auto *F = dyn_cast<FunctionDecl>(Ref->getDecl());
    const auto *V = dyn_cast<VarDecl>(Ref->getDecl());
    if (F)
      addUse(In, F, Harmless.contains(Ref));
    if (V && V->hasGlobalStorage() && !Harmless.contains(Ref))
      WrittenNames.insert(V->getIdentifier());
  } else if (const auto *Member = dyn_cast<MemberExpr>(E)) {
    if (const auto *F = dyn_cast<FunctionDecl>(Member->getMemberDecl()))
      addUse(In, F);
    else if (isa<VarDecl>(Member->getMemberDecl()))
      WrittenNames.insert(Member->getMemberDecl()->getIdentifier());
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    addUse(In, Construct->getConstructor());
  }
  for (const FunctionDecl *F : candidatesOf(E))
    addUse(In, F);

  std::optional<CallSyntax> Call = asCall(E, Unit.context());
  if (Call)
    Harmless.insert(Call->Callee->IgnoreParenImpCasts());
  if (!In)
    return;
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(E);
      Launch && Launch->getConfig())
    Infos[In].Sites.push_back(Launch->getConfig()->getBeginLoc());
  else if (Call && isLaunchFunction(Call->Name.split('_').first))
    Infos[In].Sites.push_back(Call->NameLoc);
  else if (!Call || !Call->Name.ends_with("FuncSetAttribute"))
    return;
  Infos[In].Launches = true;
}

void Program::indexCode(const Stmt *S, const FunctionDecl *In) {
  if (!S)
    return;
  if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    addUse(In, Lambda->getCallOperator());
    index(Lambda->getCallOperator());
    index(Lambda->getDependentCallOperator());
    for (const Expr *Capture : Lambda->capture_inits())
      indexCode(Capture, In);
    return;
  }

  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(S)) {
    indexCode(Default->getExpr(), In);
  } else if (isa<CXXThrowExpr>(S) && In) {
    Infos[In].MayLeave = true;
  } else if (const auto *E = dyn_cast<Expr>(S)) {
    indexReferences(E, In);
  } else if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    SeenLabels.insert(Label->getDecl());
  } else if (const auto *Goto = dyn_cast<GotoStmt>(S)) {
    if (SeenLabels.contains(Goto->getLabel()))
      LoopHeads.insert(Goto->getLabel());
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declarations->decls())
      if (isa<RecordDecl>(D))
        index(D);
  }
  for (const Stmt *Child : S->children())
    indexCode(Child, In);
}

} // namespace launchlint
