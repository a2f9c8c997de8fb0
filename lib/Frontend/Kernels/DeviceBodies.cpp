//===- DeviceBodies.cpp - Parses device code on demand --------------------===//

#include "DeviceBodies.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace launchlint {

const Stmt *instantiateBody(const FunctionDecl *F, Sema &S) {
  FunctionDecl *Pattern = F->getTemplateInstantiationPattern();
  if (!Pattern || F->getBody() || !Pattern->getBody())
    return F->getBody();
  auto *Instance = const_cast<FunctionDecl *>(F);
  bool WasInvalid = F->isInvalidDecl();
  Pattern->setHasSkippedBody(false);
  Instance->setHasSkippedBody(false);
  S.InstantiateFunctionDefinition(F->getLocation(), Instance);
  Instance->setInvalidDecl(WasInvalid);
  return F->getBody();
}

const FunctionDecl *writtenDefinition(const FunctionDecl *F) {
  const FunctionDecl *Pattern = F->getTemplateInstantiationPattern();
  return (Pattern ? Pattern : F)->getDefinition();
}

// This uses the hook through which Clang parses the bodies of templates late.
// It enters the scopes of any function again.
void parseSkippedBody(const FunctionDecl *Written, const Tokens::Body &Text,
                      const Tokens &Code, Sema &S) {
  if (!S.LateTemplateParser || Written->getBody())
    return;
  auto *F = const_cast<FunctionDecl *>(Written);
  ArrayRef<Token> Body =
      Code.all().slice(Text.Open, Text.Close + 1 - Text.Open);
  LateParsedTemplate Late;
  Late.Toks.assign(Body.begin(), Body.end());
  Late.D = F;
  if (FunctionTemplateDecl *Template = F->getDescribedFunctionTemplate())
    Late.D = Template;
  Late.FPO = S.getCurFPFeatures();
  bool WasInvalid = F->isInvalidDecl();
  F->setHasSkippedBody(false);
  F->setLateTemplateParsed(true);
  S.LateTemplateParser(S.OpaqueParser, Late);
  F->setInvalidDecl(WasInvalid);
}

const Tokens::Body *DeviceBodies::textOf(const FunctionDecl *F) const {
  const FunctionDecl *Written = writtenDefinition(F);
  return Written ? Bodies.bodyOf(Written) : nullptr;
}

bool DeviceBodies::read(FunctionDecl *Written) {
  const Tokens::Body *Text = Bodies.bodyOf(Written);
  if (!Text || MaxKernelTokens.isExceededBy(Text->Close - Text->Open) ||
      isa<CXXConstructorDecl>(Written) ||
      S.getSourceManager().isInSystemHeader(Written->getLocation()) ||
      !Preprocessed
           .deviceRegions({Code[Text->Open].getLocation(),
                           Code[Text->Close].getLocation()})
           .empty())
    return false;
  parseSkippedBody(Written, *Text, Code, S);
  if (!Written->getBody())
    return false;
  Parsed.add(Written, Errors, Text->Open, Text->Close);
  return true;
}

const FunctionDecl *DeviceBodies::definitionOf(const FunctionDecl *F) {
  const FunctionDecl *Written = writtenDefinition(F);
  if (!Written)
    return nullptr;
  if (!IsReadable.contains(Written))
    IsReadable[Written] = read(const_cast<FunctionDecl *>(Written));
  if (!IsReadable[Written])
    return nullptr;
  if (!F->getTemplateInstantiationPattern())
    return Written;
  const FunctionDecl *&Instance = Instances[F];
  if (!Instance && (!instantiateBody(F, S) || !F->getBody(Instance)))
    Instance = Written;
  return Instance;
}

bool DeviceBodies::mentions(const FunctionDecl *F, StringRef Name) {
  const Tokens::Body *Text = textOf(F);
  const IdentifierInfo *Wanted = &S.getASTContext().Idents.get(Name);
  return Text && llvm::any_of(llvm::seq(Text->Open, Text->Close),
                              [&](size_t I) { return Code.name(I) == Wanted; });
}

bool DeviceBodies::mayShare(const FunctionDecl *F) {
  const Tokens::Body *Text = textOf(F);
  return Text && Bodies.isSharedName(Text->Name);
}

} // namespace launchlint
