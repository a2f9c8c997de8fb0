//===- Overloads.cpp - Calls with an argument of no type ------------------===//

#include "Overloads.h"
#include "Callee.h"
#include "Instantiations.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Initialization.h"
#include "clang/Sema/Overload.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace launchlint {

namespace {

class OverloadResolver {
public:
  explicit OverloadResolver(Sema &S) : S(S), AST(S.getASTContext()) {}

  void visit(const Decl *D);
  void visit(Stmt *Body);

private:
  using Candidates = SmallVector<NamedDecl *, 4>;

  Expr *standIn(const Candidates &Among, unsigned Index, SourceLocation Where,
                bool AsPlaceholder);
  FunctionDecl *choose(CallExpr *Call, const UnresolvedLookupExpr *Name,
                       const Candidates &Among, bool AsPlaceholder);
  void resolve(CallExpr *Call, const UnresolvedLookupExpr *Name);
  void resolveHandedOn(CallExpr *Call, unsigned Index);
  void bind(CallExpr *Call, const UnresolvedLookupExpr *Name, FunctionDecl *F);

  Sema &S;
  ASTContext &AST;
  unsigned Resolved = 0;
};

} // namespace

/// \p T with the placeholder for its template parameter, if it is no more than
/// that parameter behind pointers.
static QualType withPlaceholder(QualType T, ASTContext &AST) {
  if (T->getAs<TemplateTypeParmType>())
    return placeholderType(AST);
  QualType Pointee = T->isPointerType()
                         ? withPlaceholder(T->getPointeeType(), AST)
                         : QualType();
  return Pointee.isNull() ? Pointee : AST.getPointerType(Pointee);
}

/// An argument for the place \p Index that favours none of \p Among, or null.
Expr *OverloadResolver::standIn(const Candidates &Among, unsigned Index,
                                SourceLocation Where, bool AsPlaceholder) {
  QualType T;
  for (const NamedDecl *D : Among) {
    const FunctionDecl *F = D->getAsFunction();
    if (Index >= F->getNumParams() ||
        (!T.isNull() && !AST.hasSameType(T, F->getParamDecl(Index)->getType())))
      return nullptr;
    T = F->getParamDecl(Index)->getType();
  }
  ExprValueKind Kind = T->isRValueReferenceType() ? VK_XValue : VK_LValue;
  T = T.getNonReferenceType();
  if (T->isDependentType() && Among.size() > 1)
    return nullptr;
  if (T->isDependentType())
    T = AsPlaceholder ? withPlaceholder(T, AST) : QualType();
  // Nothing is deduced from an empty list.
  return T.isNull() ? S.BuildInitList(Where, {}, Where).get()
                    : new (AST) OpaqueValueExpr(Where, T, Kind);
}

FunctionDecl *OverloadResolver::choose(CallExpr *Call,
                                       const UnresolvedLookupExpr *Name,
                                       const Candidates &Among,
                                       bool AsPlaceholder) {
  SourceLocation Where = Name->getNameLoc();
  SmallVector<Expr *> Arguments(Call->arguments());
  for (auto [I, Argument] : llvm::enumerate(Arguments))
    if (Argument->isTypeDependent()) {
      Argument = standIn(Among, I, Where, AsPlaceholder);
      if (!Argument)
        return nullptr;
    }

  TemplateArgumentListInfo Explicit;
  Name->copyTemplateArgumentsInto(Explicit);
  OverloadCandidateSet Set(Where, OverloadCandidateSet::CSK_Normal);
  for (NamedDecl *D : Among)
    if (auto *Template = dyn_cast<FunctionTemplateDecl>(D))
      S.AddTemplateOverloadCandidate(Template, DeclAccessPair::make(D, AS_none),
                                     Name->hasExplicitTemplateArgs() ? &Explicit
                                                                     : nullptr,
                                     Arguments, Set);
    else if (!Name->hasExplicitTemplateArgs())
      S.AddOverloadCandidate(cast<FunctionDecl>(D),
                             DeclAccessPair::make(D, AS_none), Arguments, Set);
  OverloadCandidateSet::iterator Best;
  return Set.BestViableFunction(S, Where, Best) == OR_Success ? Best->Function
                                                              : nullptr;
}

/// Makes \p Call a call of \p F, with the arguments that have types converted.
void OverloadResolver::bind(CallExpr *Call, const UnresolvedLookupExpr *Name,
                            FunctionDecl *F) {
  ++Resolved;
  Call->setCallee(
      DeclRefExpr::Create(AST, Name->getQualifierLoc(), {}, F,
                          /*RefersToEnclosingVariableOrCapture=*/false,
                          Name->getNameInfo(), F->getType(), VK_LValue));
  if (F->hasAttr<CUDAGlobalAttr>())
    return;
  for (unsigned I = 0; I < std::min(Call->getNumArgs(), F->getNumParams()); ++I)
    if (Expr *Argument = Call->getArg(I); !Argument->isTypeDependent())
      if (ExprResult Converted = S.PerformCopyInitialization(
              InitializedEntity::InitializeParameter(AST, F->getParamDecl(I)),
              Argument->getBeginLoc(), Argument);
          Converted.isUsable())
        Call->setArg(I, Converted.get());
  S.DiscardCleanupsInEvaluationContext();
  instantiateCallee(F, Name->getNameLoc(), S);
}

void OverloadResolver::resolve(CallExpr *Call,
                               const UnresolvedLookupExpr *Name) {
  // These wait for the template around them, and not for a missing header.
  if (any_of(Call->arguments(),
             [](const Expr *Argument) {
               return Argument->isTypeDependent() &&
                      !Argument->containsErrors();
             }) ||
      any_of(Name->template_arguments(), [](const auto &Argument) {
        return Argument.getArgument().isInstantiationDependent();
      }))
    return;

  Candidates Among;
  for (NamedDecl *Found : Name->decls()) {
    NamedDecl *D = Found->getUnderlyingDecl();
    const FunctionDecl *F = D->getAsFunction();
    if (!F || S.getSourceManager().isInSystemHeader(F->getLocation()) ||
        F->getDeclContext()->isDependentContext())
      return;
    if (takesCount(F, Call->getNumArgs()))
      Among.push_back(D);
  }
  if (Among.empty() || (Among.size() == 1 && isa<FunctionDecl>(Among.front())))
    return;

  FunctionDecl *F = choose(Call, Name, Among, /*AsPlaceholder=*/false);
  // A helper that computes a number does better as a pattern, where its
  // arguments keep their values.
  QualType Result = Among.front()->getAsFunction()->getReturnType();
  if (!F && Among.size() == 1 &&
      (Result->isVoidType() || Result->isEnumeralType()))
    F = choose(Call, Name, Among, /*AsPlaceholder=*/true);
  if (F)
    bind(Call, Name, F);
}

/// Resolves the `&run<float>` that is given to a function out of sight, as to a
/// binding's `def`.
void OverloadResolver::resolveHandedOn(CallExpr *Call, unsigned Index) {
  Expr *Argument = Call->getArg(Index);
  if (!Argument->hasPlaceholderType(BuiltinType::Overload))
    return;
  OverloadExpr *Name = OverloadExpr::find(Argument).Expression;
  DeclAccessPair Found;
  FunctionDecl *F = S.ResolveSingleFunctionTemplateSpecialization(
      Name, /*Complain=*/false, &Found);
  if (!F || F->hasAttr<CUDAGlobalAttr>() || F->isCXXInstanceMember())
    return;
  ++Resolved;
  if (ExprResult Fixed = S.FixOverloadedFunctionReference(Argument, Found, F);
      Fixed.isUsable())
    Call->setArg(Index, Fixed.get());
  instantiateCallee(F, Name->getNameLoc(), S);
}

void OverloadResolver::visit(Stmt *Body) {
  for (SmallVector<Stmt *, 32> Work = {Body};
       !Work.empty() && !MaxResolvedOverloads.isUsedUpBy(Resolved);) {
    Stmt *Next = Work.pop_back_val();
    if (const auto *Lambda = dyn_cast_or_null<LambdaExpr>(Next);
        !Next || (Lambda && Lambda->isGenericLambda()))
      continue;
    if (auto *Call = dyn_cast<CallExpr>(Next);
        Call && Call->containsErrors() && !isa<CXXOperatorCallExpr>(Call))
      if (const auto *Name =
              dyn_cast<UnresolvedLookupExpr>(Call->getCallee()->IgnoreParens()))
        resolve(Call, Name);
    if (auto *Call = dyn_cast<CallExpr>(Next))
      for (unsigned I = 0; I < Call->getNumArgs(); ++I)
        resolveHandedOn(Call, I);
    Work.append(Next->child_begin(), Next->child_end());
  }
}

void OverloadResolver::visit(const Decl *D) {
  if (D->isTemplated() ||
      S.getSourceManager().isInSystemHeader(D->getLocation()))
    return;
  if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    if (F->doesThisDeclarationHaveABody() &&
        (F->hasAttr<CUDAHostAttr>() || !F->hasAttr<CUDADeviceAttr>()))
      visit(F->getBody());
  } else if (const auto *Scope = dyn_cast<DeclContext>(D)) {
    for (const Decl *Member : Scope->decls())
      visit(Member);
  }
}

void resolveOverloads(ArrayRef<const Decl *> TopLevel,
                      Instantiations &Templates, Sema &S) {
  OverloadResolver Resolver(S);
  for (const Decl *D : TopLevel)
    Resolver.visit(D);
  for (size_t I = 0;; ++I) {
    if (I == Templates.made().size())
      Templates.retryFailed(S);
    if (I == Templates.made().size())
      return;
    Resolver.visit(Templates.made()[I]);
  }
}

} // namespace launchlint
