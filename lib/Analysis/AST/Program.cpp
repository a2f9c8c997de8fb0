//===- Program.cpp - The functions of a unit and who calls whom -----------===//

#include "Program.h"
#include "Classes.h"
#include "Launchers.h"
#include "Syntax.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Frontend/Scan.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace launchlint {

bool isExported(const FunctionDecl *F) {
  if (!F->isExternallyVisible() || F->isDependentContext() || F->isMain())
    return false;
  TemplateSpecializationKind Kind = F->getTemplateSpecializationKind();
  return Kind == TSK_ExplicitInstantiationDefinition ||
         (!F->isInlined() && !isTemplateInstantiation(Kind));
}

std::string displayName(const FunctionDecl *F) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  if (!Method)
    return F->getNameAsString();
  if (Method->getParent()->isLambda())
    return "a lambda";
  std::string Class = nameOf(Method->getParent()).str();
  return isa<CXXConstructorDecl>(F) ? Class
                                    : Class + "::" + F->getNameAsString();
}

const IdentifierInfo *identifierOf(const FunctionDecl *F) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(F);
  return Constructor ? Constructor->getParent()->getIdentifier()
                     : F->getIdentifier();
}

PrintingPolicy spellingPolicy(const ASTContext &Context) {
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  Policy.SuppressUnwrittenScope = true;
  Policy.FullyQualifiedName = true;
  return Policy;
}

EntryPoint entryPointOf(const FunctionDecl *F, ParsedUnit &Unit) {
  EntryPoint Start = {displayName(F), Unit.locate(F->getLocation()), {}, ""};
  for (const ParmVarDecl *P : F->parameters())
    Start.Parameters.push_back(nameOf(P).str());
  llvm::raw_string_ostream Name(Start.QualifiedName);
  F->getNameForDiagnostic(Name, spellingPolicy(Unit.context()),
                          /*Qualified=*/true);
  return Start;
}

bool isExternal(const FunctionDecl *F) {
  return !F->isDefined() && F->isExternallyVisible() && !isInSystemHeader(F) &&
         !F->isImplicit() && !F->getBuiltinID() &&
         !F->hasAttr<CUDAGlobalAttr>() && !isa<CXXDestructorDecl>(F);
}

bool isDefinedKernel(const FunctionDecl *F) {
  const FunctionDecl *Pattern =
      F->getTemplateInstantiationPattern(/*ForDefinition=*/false);
  return F->isDefined() || (Pattern && Pattern->isDefined());
}

bool isSharedGlobal(const VarDecl *V) {
  return V->isExternallyVisible() && V->isFileVarDecl() && !V->isTemplated() &&
         !V->isInvalidDecl() && !isInSystemHeader(V) &&
         !V->getType().isVolatileQualified() &&
         !V->getType()->isReferenceType() && !V->hasAttr<CUDADeviceAttr>() &&
         !V->hasAttr<CUDAConstantAttr>() && !V->hasAttr<HIPManagedAttr>();
}

bool isUnknownClass(QualType T, ParsedUnit &Unit) {
  const CXXRecordDecl *Class = classOf(T);
  return Class && Class->field_empty() && Unit.isPlaceholder(T);
}

bool hasUnknownBase(ParsedUnit &Unit, const FunctionDecl *F) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(F);
  return Method && Method->isInstance() &&
         any_of(Method->getParent()->bases(),
                [&](const CXXBaseSpecifier &Base) {
                  return isUnknownClass(Base.getType(), Unit);
                });
}

template <typename Set>
void Program::propagate(bool FunctionInfo::*Property,
                        Set FunctionInfo::*Edges) {
  SmallVector<const Decl *> Work;
  for (const auto &[D, Info] : Infos)
    if (Info.*Property)
      Work.push_back(D);
  while (!Work.empty())
    for (const Decl *Next : info(Work.pop_back_val()).*Edges)
      if (!std::exchange(Infos[Next].*Property, true))
        Work.push_back(Next);
}

Program::Program(ParsedUnit &Unit)
    : Unit(Unit), GuessedConstants(Unit.hasGuesses()) {
  // What a precompiled header holds is no code of the user's.
  for (const Decl *D : Unit.context().getTranslationUnitDecl()->noload_decls())
    index(D);
  for (const IndirectCall &Call : IndirectCalls)
    if (LaunchPointers.contains(Call.Callee)) {
      addSite(Call.In, Call.Site);
      IndirectSites.insert(Call.Site);
    }
  for (const auto &[Call, In] : LauncherCalls) {
    const CallSyntax Syntax = *asCall(Call, Unit.context());
    // In a template's pattern it may yet resolve to a function in sight.
    if (isa<CallExpr>(Call) && Call->isTypeDependent() &&
        !functionsNamed(&Unit.context().Idents.get(Syntax.Name)).empty())
      continue;
    addSite(In, Syntax.NameLoc);
    LauncherSites.insert(Call);
  }
  // Without a main, an exported function is evaluated on any arguments anyway.
  for (const FunctionDecl *F : Defined)
    if (Unit.isUsedInOpenBranch(identifierOf(F)) && !F->isDependentContext() &&
        (HasMain || !isExported(F)))
      Infos[F].CalledUnseen = true;
  for (auto &[D, Info] : Infos) {
    const auto *F = dyn_cast<FunctionDecl>(D);
    Info.RunsInInitializer |= !F || F->hasAttr<ConstructorAttr>();
    Info.RunsFromOutside =
        F && !F->isMain() &&
        (F->isExternallyVisible() || isLambdaCallOperator(F) ||
         Info.AddressTaken || Info.CalledUnseen || F->isVirtualAsWritten() ||
         F->hasAttr<OverrideAttr>());
  }
  propagate(&FunctionInfo::Launches, &FunctionInfo::Users);
  propagate(&FunctionInfo::MayLeave, &FunctionInfo::Users);
  propagate(&FunctionInfo::RunsFromOutside, &FunctionInfo::Uses);
  propagate(&FunctionInfo::RunsInInitializer, &FunctionInfo::Uses);
}

const FunctionInfo &Program::info(const Decl *D) const {
  static const FunctionInfo Nothing;
  const auto *F = dyn_cast<FunctionDecl>(D);
  const auto *It = Infos.find(F ? representative(F) : D);
  return It == Infos.end() ? Nothing : It->second;
}

llvm::SmallSetVector<const Decl *, 4>
Program::launchersUsedBy(const Decl *D) const {
  llvm::SmallSetVector<const Decl *, 4> Found;
  Found.insert(D);
  for (unsigned I = 0; I < Found.size(); ++I)
    for (const FunctionDecl *Used : info(Found[I]).Uses)
      if (info(Used).Launches)
        Found.insert(Used);
  return Found;
}

ArrayRef<const FunctionDecl *>
Program::functionsNamed(const IdentifierInfo *Name) const {
  auto It = DefinedByName.find(Name);
  return It == DefinedByName.end() ? ArrayRef<const FunctionDecl *>()
                                   : It->second;
}

bool Program::hasCaller(const FunctionDecl *F) const {
  return any_of(info(F).Users, [&](const Decl *User) {
    return User != F && !User->isTemplated();
  });
}

FunctionSet Program::externalFunctions() const {
  FunctionSet Found;
  for (const Decl *D : make_first_range(Infos))
    if (const auto *F = dyn_cast<FunctionDecl>(D); F && isExternal(F))
      Found.insert(F);
  return Found;
}

/// The pattern of \p F, if that has a body and \p F has none.
static const FunctionDecl *patternInPlaceOf(const FunctionDecl *F) {
  // An `extern template` is checked in the unit that instantiates it.
  const FunctionDecl *Pattern = F->hasBody() || F->hasAttr<CUDAGlobalAttr>() ||
                                        F->getTemplateSpecializationKind() ==
                                            TSK_ExplicitInstantiationDeclaration
                                    ? nullptr
                                    : F->getTemplateInstantiationPattern();
  return hasUserBody(Pattern) ? representative(Pattern) : nullptr;
}

const FunctionDecl *Program::orPattern(const FunctionDecl *F) const {
  const FunctionDecl *Pattern = patternInPlaceOf(F);
  return Pattern && info(Pattern).Launches ? Pattern : F;
}

/// The function that \p S names, constructs with or is the lambda of, or null.
static const FunctionDecl *functionNamedBy(const Stmt *S) {
  if (const ValueDecl *D = referentOf(S))
    return dyn_cast<FunctionDecl>(D);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    return Construct->getConstructor();
  const auto *Lambda = dyn_cast<LambdaExpr>(S);
  return Lambda ? Lambda->getCallOperator() : nullptr;
}

bool Program::initializerLaunches(const VarDecl *V) const {
  return anyNode(V->getInit(), [&](const Stmt *S) {
    if (const FunctionDecl *F = functionNamedBy(S))
      return info(F).Launches;
    auto Call =
        isa<Expr>(S) ? asCall(cast<Expr>(S), Unit.context()) : std::nullopt;
    return Call && (setsKernelAttribute(Call->Name) ||
                    isLaunchFunction(Call->Name) || isa<CUDAKernelCallExpr>(S));
  });
}

void Program::index(const Decl *D) {
  if (!D || isInSystemHeader(D) || !Indexed.insert(D).second)
    return;
  if (isa<VarDecl, FieldDecl>(D) ||
      (isa<FunctionDecl>(D) && D->hasAttr<CUDAGlobalAttr>()))
    Declarations.push_back(cast<ValueDecl>(D));
  if (const auto *Constant = dyn_cast<ValueDecl>(D);
      isa<VarDecl, EnumConstantDecl>(D) && Constant->isReferenced())
    GuessedConstants |= Constant->getType()->isIntegralOrEnumerationType() &&
                        Unit.hasAlternative(Constant, SourceLocation());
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
    indexVariable(V, V);
    if (!V->isTemplated() && Infos.count(V))
      Initializers.push_back(V);
  } else if (const auto *Field = dyn_cast<FieldDecl>(D)) {
    if (const Expr *Init = Field->getInClassInitializer()) {
      Writes.addInitializer(Field, Init, Field);
      // A constructor that only a library calls is never generated.
      forEachNode(Init, [&](const Stmt *S) {
        if (const FunctionDecl *F = functionNamedBy(S);
            F && !isInSystemHeader(F))
          Infos[representative(F)].CalledUnseen = true;
      });
    }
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
  if (F->getTemplateSpecializationKind() == TSK_ExplicitInstantiationDefinition)
    if (const FunctionDecl *Pattern = patternInPlaceOf(F))
      Infos[Pattern].HasLostInstantiation = true;
  if (!F->doesThisDeclarationHaveABody() || !F->getBody())
    return;
  Defined.insert(F);
  DefinedByName[F->getIdentifier()].push_back(F);
  Infos.try_emplace(F);
  HasMain |= F->isMain();
  // A macro may instantiate or register it, and a base class may call it.
  if (Unit.isGivenToMacro(F->getIdentifier()) && F->isDependentContext())
    Infos[F].HasLostInstantiation = true;
  else if (Unit.isGivenToMacro(F->getIdentifier()) ||
           (F->getIdentifier() && !F->isDependentContext() &&
            hasUnknownBase(Unit, F)))
    Infos[F].CalledUnseen = true;
  if (const FunctionDecl *Pattern = F->getTemplateInstantiationPattern())
    Infos[representative(Pattern)].HasInstantiations = true;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    for (const CXXCtorInitializer *Initializer : Constructor->inits()) {
      if (Initializer->isWritten() && Initializer->getAnyMember())
        Writes.addInitializer(Initializer->getAnyMember(),
                              Initializer->getInit(), F);
      indexCode(Initializer->getInit(), F);
    }
  indexCode(F->getBody(), F);
}

void Program::indexVariable(const VarDecl *V, const Decl *In) {
  llvm::SaveAndRestore Initializing(StaticLocal,
                                    V->isStaticLocal() ? V : StaticLocal);
  indexCode(V->getInit(), In);
  if (const auto *Decomposition = dyn_cast<DecompositionDecl>(V))
    for (const BindingDecl *Binding : Decomposition->bindings())
      indexCode(Binding->getBinding(), In);
  if (const auto *Cleanup = V->getAttr<CleanupAttr>())
    addUse(In, Cleanup->getFunctionDecl());
  if (V->hasLocalStorage())
    return addDestruction(In, V->getType());
  for (const CXXMethodDecl *Destructor : destructorsOf(classOf(V->getType())))
    Infos[representative(Destructor)].CalledUnseen = true;
}

void Program::addDestruction(const Decl *User, QualType T) {
  for (const CXXMethodDecl *Destructor : destructorsOf(classOf(T)))
    addUse(User, Destructor);
}

void Program::addLibraryUse(const FunctionDecl *Used) {
  auto [It, IsNew] = CallsUserCode.try_emplace(Used, false);
  if (!IsNew)
    return;
  for (const CXXMethodDecl *Member : membersCalledBy(Used)) {
    It->second = true;
    if (isa<CXXConstructorDecl>(Member) && makesOwnedObject(Used))
      continue;
    // What only a library calls is never instantiated.
    const FunctionDecl *Pattern = patternInPlaceOf(Member);
    FunctionInfo &Info = Infos[Pattern ? Pattern : representative(Member)];
    Info.CalledUnseen = Info.Called = true;
  }
}

void Program::addUse(const Decl *User, const FunctionDecl *Used, bool IsCall) {
  Used = representative(Used);
  if (Used->isNoReturn())
    Infos[User].MayLeave = true;
  if (isInSystemHeader(Used)) {
    if (!IsCall && isLaunchFunction(nameOf(Used).split('_').first))
      LaunchPointers.insert(Used->getType().getCanonicalType().getTypePtr());
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Used))
      CallsFunctionWrapper |= Method->getOverloadedOperator() == OO_Call &&
                              nameOf(Method->getParent()) == "function";
    if (makesOwnedObject(Used))
      for (const CXXMethodDecl *Member : membersCalledBy(Used))
        if (isa<CXXConstructorDecl>(Member))
          addUse(User, Member);
    return addLibraryUse(Used);
  }
  if (Used->hasAttr<CUDAGlobalAttr>())
    return;
  if (const FunctionDecl *Pattern = patternInPlaceOf(Used))
    Used = Pattern;
  FunctionInfo &Info = Infos[Used];
  Info.AddressTaken |= !IsCall;
  Info.RunsInInitializer |= StaticLocal != nullptr;
  if (const auto *Table = dyn_cast<VarDecl>(User); Table && !IsCall) {
    Info.CalledUnseen |= Table->isExternallyVisible() && !Table->isInline();
    return;
  }
  Info.Users.insert(User);
  Info.Called |= IsCall && User != Used && !User->isTemplated();
  Infos[User].Uses.insert(Used);
}

void Program::addSite(const Decl *In, SourceLocation Site) {
  Infos[In].Sites.push_back(Site);
  Infos[In].Launches = true;
}

void Program::indexCall(const Expr *E, const Decl *In) {
  std::optional<CallSyntax> Call = asCall(E, Unit.context());
  if (!Call)
    return;
  Callees.insert(Call->Callee->IgnoreParenImpCasts());
  const auto *Resolved = dyn_cast<CallExpr>(E);
  const FunctionDecl *Callee = Resolved ? Resolved->getDirectCallee() : nullptr;
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(E)) {
    if (Launch->getConfig())
      addSite(In, Launch->getConfig()->getBeginLoc());
  } else if (isLaunchFunction(Call->Name.split('_').first)) {
    if (!hasUserBody(Callee))
      addSite(In, Call->NameLoc);
  } else if (setsKernelAttribute(Call->Name)) {
    Infos[In].Launches = true;
  } else if (isUnseenLauncher(*Call)) {
    LauncherCalls.push_back({E, In});
  } else if (!Callee && Call->Callee->getType()->isFunctionPointerType()) {
    QualType Type = Call->Callee->getType()->getPointeeType();
    IndirectCalls.push_back(
        {Type.getCanonicalType().getTypePtr(), Call->NameLoc, In});
  }
}

void Program::indexReferences(const Expr *E, const Decl *In) {
  Writes.visit(E, StaticLocal ? StaticLocal : In);
  if (const auto *F = dyn_cast_or_null<FunctionDecl>(referentOf(E))) {
    addUse(In, F, isa<MemberExpr>(E) || Callees.erase(E));
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    addUse(In, Construct->getConstructor());
    // A global of an unknown class may be there to register another, as an
    // option is.
    if (isa<VarDecl>(In) && Unit.isPlaceholder(E->getType()))
      for (const Expr *Argument : Construct->arguments())
        Writes.giveAway(Argument, In);
  } else if (const auto *List = dyn_cast<InitListExpr>(E)) {
    indexCode(List->getArrayFiller(), In);
  } else if (const auto *Inherited = dyn_cast<CXXInheritedCtorInitExpr>(E)) {
    addUse(In, Inherited->getConstructor());
  } else if (isa<CXXBindTemporaryExpr>(E)) {
    addDestruction(In, E->getType());
  } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(E)) {
    addDestruction(In, Delete->getDestroyedType());
  } else if (isa<CXXThrowExpr>(E)) {
    Infos[In].MayLeave = true;
  }
  for (const FunctionDecl *F : candidatesOf(E))
    addUse(In, F);
  indexCall(E, In);
}

void Program::indexCode(const Stmt *S, const Decl *In) {
  if (!S)
    return;
  if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    addUse(In, Lambda->getCallOperator());
    index(Lambda->getCallOperator());
    index(Lambda->getDependentCallOperator());
    // The body shows what is done to a variable that it captures by reference.
    for (const auto &[Capture, Init] :
         zip(Lambda->captures(), Lambda->capture_inits()))
      if (Capture.getCaptureKind() != LCK_ByRef ||
          Lambda->isInitCapture(&Capture))
        indexCode(Init, In);
    return;
  }
  if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *V = dyn_cast<VarDecl>(D))
        indexVariable(V, In);
      else if (isa<RecordDecl>(D))
        index(D);
    return;
  }

  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(S)) {
    indexCode(Default->getExpr(), In);
  } else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S)) {
    indexCode(Default->getExpr(), In);
  } else if (const auto *E = dyn_cast<Expr>(S)) {
    indexReferences(E, In);
  } else if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    SeenLabels.insert(Label->getDecl());
  } else if (const auto *Goto = dyn_cast<GotoStmt>(S)) {
    if (SeenLabels.contains(Goto->getLabel()))
      LoopHeads.insert(Goto->getLabel());
  }
  for (const Stmt *Child : S->children())
    indexCode(Child, In);
}

} // namespace launchlint
