//===- Unit.h - A parse and the questions it answers ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_UNIT_H
#define LAUNCHLINT_LIB_FRONTEND_UNIT_H

#include "Invocation/ErrorLog.h"
#include "Kernels/DeviceBodies.h"
#include "Kernels/KernelReader.h"
#include "Lex/BodyIndex.h"
#include "Recovery/Callee.h"
#include "Recovery/Coverage.h"
#include "Recovery/Launches.h"
#include "Recovery/Placeholders.h"
#include "Recovery/Repair.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "launchlint/Frontend/Scan.h"

namespace launchlint {

/// The user's tokens, repaired, and what is known of them before they are
/// parsed.
struct PreparedCode {
  PreparedCode(Tokens Lexed, llvm::ArrayRef<Rescue> Rescues,
               const Directives &Preprocessed, clang::Sema &S,
               bool WantsAllLaunches);

  /// Whether an error at \p Loc says anything about the host code in use. The
  /// prelude leaves out the device's library.
  bool errorMatters(clang::SourceLocation Loc) const;
  bool isUnused(clang::SourceLocation Loc) const;

  Tokens Code;
  std::optional<DeclaredNames> Names;
  std::optional<BodyIndex> Bodies;
  llvm::BitVector Unused; ///< See findUnusedCode.
  RemovedMacros Removed;
  llvm::StringSet<> Scopes; ///< The libraries with models that it names.
  std::vector<clang::SourceLocation> Launches; ///< Noted before any repair.
};

class Unit final : public ParsedUnit {
public:
  Unit(clang::Sema &S, const PreparedCode &Prepared,
       const Directives &Preprocessed, const ErrorLog &Errors,
       llvm::ArrayRef<const clang::Decl *> TopLevel,
       const Placeholders &StandIns);

  /// Raises the level of each `<<<` that the AST lacks. Returns whether another
  /// parse is worth trying.
  bool planRescues(std::vector<Rescue> &Levels) const;

  /// The absolute path of \p File, free of symbolic links.
  const std::string &pathOf(clang::FileID File);

  clang::ASTContext &context() override;
  Location locate(clang::SourceLocation Loc) override;
  llvm::ArrayRef<TextLaunch> textLaunches() override;
  const DroppedCode *droppedAt(const clang::Stmt *S) override {
    return ASTCoverage.droppedAt(S);
  }
  const DroppedCode *droppedAtEnd(const clang::CompoundStmt *S) override {
    return ASTCoverage.droppedAtEnd(S);
  }
  bool isNamedOutsideTree(const clang::IdentifierInfo *Name) override {
    return ASTCoverage.lacksUseOf(Name) || isGivenToMacro(Name) ||
           Preprocessed.Branches.isWrittenInOpenBranch(Name);
  }
  bool isGuessed(clang::SourceLocation Loc) override {
    return Preprocessed.isGuessed(Loc);
  }
  bool hasGuesses() override { return Preprocessed.Branches.hasGuesses(); }
  bool isPlaceholder(clang::QualType T) override;
  bool isComplete() override;
  bool isHIP() override;
  llvm::StringRef deciderOfGuesses() override {
    return Preprocessed.Missing.empty() ? "the build" : "a missing header";
  }
  bool hasAlternative(const clang::NamedDecl *D,
                      clang::SourceLocation Use) override;
  bool isOpenAt(clang::SourceLocation Loc) override {
    return Preprocessed.Branches.isOpenAt(Loc);
  }
  bool isUsedInOpenBranch(const clang::IdentifierInfo *Name) override {
    return Preprocessed.Branches.isUsedInOpenBranch(Name);
  }
  bool hasOpenCode() override { return Preprocessed.Branches.hasOpenCode(); }
  llvm::ArrayRef<const OpenConditional *>
  openConditionalsIn(const clang::CompoundStmt *Block) override;
  const Mentions &skippedCode() override {
    return Preprocessed.Branches.skippedCode();
  }
  std::vector<const clang::IdentifierInfo *> unresolvedCalls() override;
  std::vector<const clang::IdentifierInfo *> unresolvedHandovers() override;
  llvm::ArrayRef<const clang::IdentifierInfo *> undefinedMacros() override {
    return Preprocessed.Branches.undefinedInMainFile();
  }
  bool isGivenToMacro(const clang::IdentifierInfo *Name) override {
    return Prepared.Removed.Arguments.contains(Name);
  }
  llvm::ArrayRef<std::string> supposedMacros() override { return Supposed; }
  std::vector<std::string> cudaSwitches() override {
    return {Preprocessed.CudaSwitches.begin(), Preprocessed.CudaSwitches.end()};
  }
  std::vector<std::string> macrosEnablingMost() override;
  bool namesNamespace(llvm::StringRef Name) override {
    return Prepared.Scopes.contains(Name);
  }
  const clang::FunctionDecl *
  resolveCallee(const clang::CallExpr *Call) override {
    return resolveByArity(Call, S);
  }
  std::vector<AssumeComment>
  assumptionsIn(const clang::FunctionDecl *F) override;
  std::optional<Kernel> describe(const clang::FunctionDecl *F) override;
  DeclaredShared staticSharedBytes(const clang::FunctionDecl *F) override {
    return Kernels.staticSharedBytes(F);
  }
  DeviceCode &deviceCode() override { return Device; }

  std::vector<std::string> Supposed;

private:
  llvm::ArrayRef<ScannedBranch>
  skippedOf(llvm::ArrayRef<ScannedBranch> Branches, clang::FileID File) const;
  std::vector<std::string> macrosFor(llvm::ArrayRef<ScannedBranch> Branches,
                                     clang::FileID File) const;
  std::string whyLost(size_t Launch) const;
  std::string whyInactive(const ScannedLaunch &Launch,
                          clang::FileID File) const;

  clang::Sema &S;
  const clang::SourceManager &SM;
  const PreparedCode &Prepared;
  const Tokens &Code;
  const Directives &Preprocessed;
  const Placeholders &StandIns;
  const bool HasUnknownNames;
  Coverage ASTCoverage;
  KernelReader Kernels;
  DeviceBodies Device;
  std::optional<ErrorLog::Entry> Fatal;
  std::map<size_t, ErrorLog::Entry> ErrorAt; ///< By token.
  std::map<clang::FileID, std::string> Paths;
  std::map<clang::FileID, std::vector<AssumeComment>> Comments;
  llvm::DenseMap<const clang::Type *, bool> HoldsPlaceholder;
  std::optional<std::vector<TextLaunch>> Launches;
  /// By the `{` of a block.
  std::map<clang::SourceLocation, std::vector<const OpenConditional *>> OpenIn;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_UNIT_H
