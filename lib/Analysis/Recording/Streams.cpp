//===- Streams.cpp - The streams around a launch --------------------------===//

#include "Streams.h"
#include "AST/Syntax.h"
#include "Engine/CallStack.h"
#include "launchlint/Policy/Conventions.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static bool isStream(QualType T) {
  const CXXRecordDecl *Handle =
      T.getNonReferenceType()->getPointeeCXXRecordDecl();
  return nameOf(Handle) == "CUstream_st";
}

static StringRef textOf(SourceRange Range, const ASTContext &Context) {
  const SourceManager &SM = Context.getSourceManager();
  return Lexer::getSourceText(SM.getExpansionRange(Range), SM,
                              Context.getLangOpts());
}

/// Whether a call gave it, so that the function did not make it for itself.
static bool isGivenStream(const VarDecl *V) {
  const StringRef Value =
      textOf(V->getSourceRange(), V->getASTContext()).split('=').second;
  return Value.contains('(') &&
         (isStream(V->getType()) ||
          (V->getType()->getContainedAutoType() && namesStream(nameOf(V))));
}

const StreamFinder::Body &StreamFinder::bodyOf(const FunctionDecl *F) {
  auto [It, IsNew] = Bodies.try_emplace(F);
  Body &Read = It->second;
  if (!IsNew)
    return Read;
  const StringRef Text = textOf(F->getBody()->getSourceRange(), Unit.context());
  Read.KeepsOwnOrder = Text.contains("cudaDeviceSynchronize") &&
                       Text.contains("cudaStreamSynchronize");
  forEachNode(F->getBody(), [&](const Stmt *Node) {
    if (!isa<CompoundStmt>(Node))
      return;
    for (const Stmt *Child : Node->children())
      if (const auto *Declared = dyn_cast_or_null<DeclStmt>(Child))
        for (const Decl *D : Declared->decls())
          if (const auto *V = dyn_cast<VarDecl>(D); V && isGivenStream(V))
            Read.Streams.push_back(
                {V, {Child->getEndLoc(), Node->getEndLoc()}});
  });
  return Read;
}

const ValueDecl *StreamFinder::streamOf(const FunctionDecl *F,
                                        SourceLocation Site) {
  const SourceManager &SM = Unit.context().getSourceManager();
  auto IsBefore = [&](SourceLocation A, SourceLocation B) {
    return A.isValid() && B.isValid() && SM.isBeforeInTranslationUnit(A, B);
  };
  const ValueDecl *Found = nullptr;
  for (const LocalStream &Local : bodyOf(F).Streams)
    if (IsBefore(Local.Scope.getBegin(), Site) &&
        IsBefore(Site, Local.Scope.getEnd()))
      Found = Local.Variable;
  auto IsStream = [](const ValueDecl *D) {
    return isStream(D->getType()) && !nameOf(D).empty();
  };
  if (const auto *It = find_if(F->parameters(), IsStream);
      !Found && It != F->param_end())
    Found = *It;
  // A class with several streams has its own plan for them.
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F);
      !Found && Method && !Method->isStatic() &&
      count_if(Method->getParent()->fields(), IsStream) == 1)
    Found = *find_if(Method->getParent()->fields(), IsStream);
  return Found;
}

/// The start and the text of each of the user's files in a unit.
static SmallVector<std::pair<SourceLocation, StringRef>>
userFiles(const SourceManager &SM) {
  SmallVector<std::pair<SourceLocation, StringRef>> Files;
  for (unsigned I = 0; I < SM.local_sloc_entry_size(); ++I)
    if (const SrcMgr::SLocEntry &Entry = SM.getLocalSLocEntry(I);
        Entry.isFile() &&
        !SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
      Files.emplace_back(
          SourceLocation::getFromRawEncoding(Entry.getOffset()),
          Entry.getFile().getContentCache().getBufferDataIfLoaded().value_or(
              ""));
  return Files;
}

/// It reads the text, as a declaration that nothing uses is not parsed.
void StreamFinder::searchFiles() {
  if (std::exchange(HasSearched, true))
    return;
  constexpr llvm::StringLiteral Type = "cudaStream_t ";
  for (const auto &[Start, Text] :
       userFiles(Unit.context().getSourceManager())) {
    HasTorchStreams |= Text.contains("ATen/cuda/") ||
                       Text.contains("c10/cuda/") ||
                       Text.contains("CUDAStream");
    for (size_t At = 0;
         !Getter && (At = Text.find(Type, At)) != StringRef::npos;) {
      const StringRef Before = Text.take_front(At),
                      Rest = Text.substr(At += Type.size());
      const StringRef Name =
          Rest.take_while([](char C) { return isAsciiIdentifierContinue(C); });
      if (!Rest.drop_front(Name.size()).starts_with("()") ||
          !namesCurrentStream(Name))
        continue;
      const std::string Call = (Name + "()").str();
      const bool IsGlobal = Before.count('{') == Before.count('}');
      Getter = {IgnoredStream::Current, Unit.locate(Start.getLocWithOffset(At)),
                Call, IsGlobal ? Call : ""};
    }
  }
}

/// Whether \p F tests \p Stream, and so has a launch for each case.
static bool choosesBy(const FunctionDecl *F, const ValueDecl *Stream) {
  return anyNode(F->getBody(), [&](const Stmt *Node) {
    const auto *If = dyn_cast<IfStmt>(Node);
    return If &&
           anyNode(
               If->getCond(),
               [&](const Stmt *Part) { return referentOf(Part) == Stream; }) &&
           anyNode(If, [](const Stmt *Part) {
             return isa<CUDAKernelCallExpr>(Part);
           });
  });
}

/// Whether the last that \p F does with \p Stream is to wait for it, before
/// \p Site.
static bool isDoneWith(const FunctionDecl *F, const ValueDecl *Stream,
                       SourceLocation Site) {
  const SourceManager &SM = F->getASTContext().getSourceManager();
  auto IsUse = [&](const Stmt *Node) { return referentOf(Node) == Stream; };
  return anyNode(F->getBody(), [&](const Stmt *Node) {
    const auto *Call = dyn_cast<CallExpr>(Node);
    auto IsAfter = [&](SourceLocation Where) {
      return SM.isBeforeInTranslationUnit(Call->getEndLoc(), Where);
    };
    return Call && nameOf(Call->getDirectCallee()) == "cudaStreamSynchronize" &&
           anyNode(Call, IsUse) && IsAfter(Site) &&
           !anyNode(F->getBody(), [&](const Stmt *Other) {
             return IsUse(Other) && IsAfter(Other->getBeginLoc());
           });
  });
}

std::optional<IgnoredStream> StreamFinder::ignoredAt(SourceLocation Site,
                                                     const Frame *Top) {
  const ASTContext &Context = Unit.context();
  std::optional<IgnoredStream> OfTensors;
  bool IsInScope = true;
  for (; Top; Top = Top->Caller) {
    const FunctionDecl *F = Top->Call->Callee;
    if (!hasUserBody(F) || Top->Call->Captures)
      continue;
    if (bodyOf(F).KeepsOwnOrder)
      return std::nullopt;
    if (const ValueDecl *Stream = streamOf(F, Site)) {
      if (choosesBy(F, Stream) || isDoneWith(F, Stream, Site))
        return std::nullopt;
      const std::string Name = nameOf(Stream).str();
      return IgnoredStream{IgnoredStream::Given,
                           Unit.locate(Stream->getLocation()), Name,
                           IsInScope ? Name : ""};
    }
    if (const SourceRange Head(F->getLocation(), F->getBody()->getBeginLoc());
        !OfTensors && namesTorchTensor(textOf(Head, Context)))
      OfTensors = {IgnoredStream::OfTensors, Unit.locate(F->getLocation()), "",
                   "at::cuda::getCurrentCUDAStream()"};
    IsInScope = false;
    Site = Top->Call->Site ? Top->Call->location() : Site;
  }
  searchFiles();
  if (OfTensors && HasTorchStreams)
    return IgnoredStream{IgnoredStream::Current, OfTensors->Where,
                         OfTensors->Spelling, OfTensors->Spelling};
  return OfTensors ? OfTensors : Getter;
}

} // namespace launchlint
