//===- KernelReader.cpp - What kernels demand of a launch -----------------===//

#include "KernelReader.h"
#include "DeviceBounds.h"
#include "Recovery/Placeholders.h"
#include "clang/AST/Attr.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/AST/Mangle.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace launchlint {

/// The symbol of \p F on the device, or nothing if a type in it is unknown.
static std::string mangle(const FunctionDecl *F) {
  auto IsUnknown = [](const ParmVarDecl *Parameter) {
    QualType T = Parameter->getType().getNonReferenceType();
    return holdsPlaceholder(T->isPointerType() ? T->getPointeeType() : T);
  };
  if (F->isInvalidDecl() || F->isDependentContext() ||
      llvm::any_of(F->parameters(), IsUnknown))
    return "";
  std::unique_ptr<MangleContext> Mangler(
      F->getASTContext().createMangleContext());
  if (!Mangler->shouldMangleDeclName(F))
    return F->getNameAsString();
  std::string Name;
  llvm::raw_string_ostream OS(Name);
  Mangler->mangleName(GlobalDecl(F, KernelReferenceKind::Kernel), OS);
  return Name;
}

static std::optional<Extent>
toExtent(ArrayRef<std::optional<int64_t>> Arguments) {
  Extent Result = {1, 1, 1};
  if (Arguments.empty() || Arguments.size() > Result.size() ||
      llvm::is_contained(Arguments, std::nullopt))
    return std::nullopt;
  llvm::transform(Arguments, Result.begin(), [](auto Axis) { return *Axis; });
  return Result;
}

Kernel KernelReader::describe(const FunctionDecl *F) {
  Kernel K;
  PrintingPolicy Policy = F->getASTContext().getPrintingPolicy();

  llvm::raw_string_ostream Name(K.Name);
  F->getNameForDiagnostic(Name, Policy, /*Qualified=*/false);
  K.Name = hidePlaceholders(K.Name);
  K.MangledName = F->getIdentifier() ? mangle(F) : "";
  K.ExternallyVisible = F->isExternallyVisible();

  if (findHidden(F, "__block_size__")) {
    K.BlockLimitUnknown = true;
  } else if (Hidden Bounds = findHidden(F, "__launch_bounds__")) {
    K.BlockLimitUnknown = true;
    K.LeastMaxThreads = leastBound(F, Bounds);
  } else if (auto Block = readAttribute(F, "launchlint.block_size")) {
    K.RequiredBlock = toExtent(*Block);
    K.BlockLimitUnknown = !K.RequiredBlock;
  } else if (auto Bounds = readAttribute(F, "launchlint.launch_bounds")) {
    // nvcc takes a zero to mean no bound.
    auto Bound = [&](size_t I) {
      return I < Bounds->size() && (*Bounds)[I] > 0 ? (*Bounds)[I]
                                                    : std::nullopt;
    };
    K.MaxThreads = Bound(0);
    K.MaxClusterBlocks = Bound(2);
    K.BlockLimitUnknown = Bounds->empty() || !Bounds->front();
    K.ClusterUnknown = Bounds->size() > 2 && !(*Bounds)[2];
  }

  if (findHidden(F, "__cluster_dims__")) {
    K.ClusterUnknown = true;
  } else if (auto Cluster = readAttribute(F, "launchlint.cluster_dims")) {
    K.Cluster = toExtent(*Cluster);
    K.ClusterUnknown |= !K.Cluster;
  }
  return K;
}

std::optional<KernelReader::Arguments>
KernelReader::readAttribute(const FunctionDecl *F, StringRef Name) {
  std::optional<Arguments> Result;
  for (const auto *A : F->getMostRecentDecl()->specific_attrs<AnnotateAttr>()) {
    if (A->getAnnotation() != Name || (Result && !Result->empty()))
      continue;
    Result.emplace();
    for (const Expr *E : A->args()) {
      Expr::EvalResult Value;
      bool IsKnown = !E->isValueDependent() && !Constants.isUnreliable(E) &&
                     E->EvaluateAsInt(Value, F->getASTContext());
      Result->push_back(IsKnown ? Value.Val.getInt().tryExtValue()
                                : std::nullopt);
    }
  }
  return Result;
}

std::optional<int64_t> KernelReader::leastBound(const FunctionDecl *F,
                                                const Hidden &Bounds) {
  if (Bounds.ByMissingMacro || readAttribute(F, "launchlint.block_size"))
    return std::nullopt;
  // The attribute that the host pass sees must be one of those variants.
  const SourceManager &SM = S.getSourceManager();
  for (const auto *A : F->getMostRecentDecl()->specific_attrs<AnnotateAttr>())
    if (A->getAnnotation() == "launchlint.launch_bounds" &&
        llvm::none_of(Bounds.Regions, [&](const auto *Region) {
          return Region->Range.fullyContains(
              SM.getExpansionLoc(A->getLocation()));
        }))
      return std::nullopt;
  return leastBoundIn(Bounds.Regions, F);
}

KernelReader::Hidden KernelReader::findHidden(const FunctionDecl *F,
                                              StringRef Macro) const {
  Hidden Found;
  if (const FunctionDecl *Pattern = F->getTemplateInstantiationPattern(false))
    F = Pattern;
  const SourceManager &SM = S.getSourceManager();
  for (const FunctionDecl *Declaration : F->redecls()) {
    std::optional<size_t> Name = Code.find(Declaration->getLocation());
    if (!Name)
      continue;
    size_t Begin = *Name;
    while (!Code.startsStatement(Begin))
      --Begin;
    // From the end of what precedes it, since a macro may expand to nothing.
    SourceRange Head(Code[Begin ? Begin - 1 : 0].getLocation(),
                     Declaration->getLocation());
    if (!SM.isWrittenInSameFile(SM.getExpansionLoc(Head.getBegin()),
                                SM.getExpansionLoc(Head.getEnd())))
      Head.setBegin(SM.getLocForStartOfFile(
          SM.getFileID(SM.getExpansionLoc(Head.getEnd()))));
    CharSourceRange Text = SM.getExpansionRange(Head);
    for (const Directives::DeviceRegion *Region :
         Preprocessed.deviceRegions(Head))
      if (Text.getBegin() <= Region->Range.getBegin() &&
          llvm::is_contained(Region->Mentions, &S.Context.Idents.get(Macro)))
        Found.Regions.push_back(Region);
    if (Macro == "__launch_bounds__" &&
        llvm::any_of(Removed, [&](SourceLocation Loc) {
          Loc = SM.getExpansionLoc(Loc);
          return Text.getBegin() <= Loc && Loc <= Text.getEnd();
        }))
      Found.ByMissingMacro = true;
  }
  return Found;
}

} // namespace launchlint
