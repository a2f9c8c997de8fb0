//===- Unit.cpp - A parse and the questions it answers --------------------===//

#include "Unit.h"
#include "Invocation/FileView.h"
#include "Lex/Conditions.h"
#include "Lex/UnusedCode.h"
#include "Models/ModelNames.h"
#include "launchlint/Frontend/Annotations.h"
#include "launchlint/Support/Files.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace launchlint {

PreparedCode::PreparedCode(Tokens Lexed, ArrayRef<Rescue> Rescues,
                           const Directives &Preprocessed, Sema &S,
                           bool WantsAllLaunches)
    : Code(std::move(Lexed)) {
  Preprocessor &PP = S.getPreprocessor();
  translateLaunches(Code, PP);
  removeStaticAssertions(Code);
  for (size_t I : findLaunches(Code))
    Launches.push_back(Code[I].getLocation());
  standInForIncludes(Code, Preprocessed.MissingAt, PP);
  if (!Preprocessed.Missing.empty())
    declareSizedIntegers(Code, PP);
  Names.emplace(Code, S.getASTContext());
  Removed = repairMacros(Code, *Names, PP);
  ModelNames Models(Code, S.getASTContext());
  Scopes = Models.libraries();
  flattenUnknownNames(Code, *Names, Models, PP);
  freeOrphanedMembers(Code, PP);
  rescueLaunches(Code, Rescues, PP);
  wrapDeviceLaunches(Code, PP);
  Bodies.emplace(Code, Preprocessed);
  Unused = findUnusedCode(Code, *Names, S.getSourceManager(), WantsAllLaunches);
}

bool PreparedCode::isUnused(SourceLocation Loc) const {
  std::optional<size_t> I = Code.find(Loc);
  return I && Unused[*I];
}

bool PreparedCode::errorMatters(SourceLocation Loc) const {
  std::optional<size_t> I = Code.find(Loc);
  return !I || !(Unused[*I] ||
                 (Code.isInBody(*I) && Code.isDeviceOnly(*Code.bodyFrom(*I))));
}

Unit::Unit(Sema &S, const PreparedCode &Prepared,
           const Directives &Preprocessed, const ErrorLog &Errors,
           ArrayRef<const Decl *> TopLevel, const Placeholders &StandIns)
    : S(S), SM(S.getSourceManager()), Prepared(Prepared), Code(Prepared.Code),
      Preprocessed(Preprocessed), StandIns(StandIns),
      HasUnknownNames(llvm::any_of(
          StandIns.Uses,
          [&](const auto &Use) { return Prepared.errorMatters(Use.second); })),
      ASTCoverage(Code, *Prepared.Names, Errors, TopLevel, Prepared.Unused),
      Kernels(S, Code, Preprocessed, *Prepared.Bodies, Prepared.Removed.Places),
      Device(S, Code, *Prepared.Names, Preprocessed, *Prepared.Bodies, Errors) {
  for (const ErrorLog::Entry &Error : Errors.Entries) {
    if (Error.IsFatal)
      Fatal = Error;
    else if (std::optional<size_t> I = Code.find(Error.Where))
      ErrorAt.try_emplace(*I, Error);
  }
}

bool Unit::planRescues(std::vector<Rescue> &Levels) const {
  std::vector<size_t> Found = findRescueSites(Code);
  Levels.resize(Found.size());
  bool Raised = false;
  for (auto [I, Level] : llvm::zip(Found, Levels)) {
    bool IsLoop = Code[I].is(tok::kw_for);
    if (ASTCoverage.has(I) || Level == Rescue::Kernel || !Code.isInBody(I) ||
        (IsLoop && (Level != Rescue::None ||
                    !Prepared.Bodies->launches(*Code.bodyFrom(I)))))
      continue;
    Level = Level == Rescue::None ? Rescue::Arguments : Rescue::Kernel;
    Raised = true;
  }
  return Raised;
}

ASTContext &Unit::context() { return S.getASTContext(); }

const std::string &Unit::pathOf(FileID File) {
  auto [It, IsNew] = Paths.try_emplace(File);
  OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (IsNew && Entry) {
    SmallString<256> Path(Entry->getName());
    SM.getFileManager().makeAbsolutePath(Path);
    It->second = realPath(Path);
  }
  return It->second;
}

Location Unit::locate(SourceLocation Loc) {
  if (Loc.isInvalid())
    return {};
  auto [File, Offset] = SM.getDecomposedLoc(SM.getFileLoc(Loc));
  if (pathOf(File).empty() || FileView::isVirtual(pathOf(File)))
    return {};
  Location Result{pathOf(File), SM.getLineNumber(File, Offset),
                  SM.getColumnNumber(File, Offset), Offset};
  if (Result.Line == 1 && Offset >= 3 &&
      SM.getBufferData(File).starts_with(ByteOrderMark))
    Result.Column -= 3;
  return Result;
}

ArrayRef<TextLaunch> Unit::textLaunches() {
  if (Launches)
    return *Launches;
  // A macro's launch has many tokens. One that is lost explains most.
  std::map<Location, size_t> Expanded;
  for (SourceLocation Loc : Prepared.Launches) {
    Location Where = locate(SM.getSpellingLoc(Loc));
    size_t I = Code.find(Loc).value_or(0);
    if (!Expanded.emplace(Where, I).second && !ASTCoverage.has(I))
      Expanded[Where] = I;
  }

  Launches.emplace();
  llvm::StringSet<> Scanned;
  for (FileID File : Preprocessed.Entered) {
    const std::string &Path = pathOf(File);
    if (Path.empty() || FileView::isVirtual(Path) ||
        Preprocessed.launchesIn(File).empty() || !Scanned.insert(Path).second)
      continue;
    for (ScannedLaunch Launch : Preprocessed.launchesIn(File)) {
      Launch.Where.File = Path;
      // A project may define HIP's macro as a launch of CUDA.
      if (Launch.IsHIP && !isHIP() &&
          S.getPreprocessor().isMacroDefined("hipLaunchKernelGGL"))
        continue;
      ArrayRef<ScannedBranch> Skipped = skippedOf(Launch.Branches, File);
      if (Launch.IsHIP || isHIP() ||
          (!Skipped.empty() && asksForHIP(Skipped.front(), [&](StringRef Name) {
            return S.getPreprocessor().isMacroDefined(Name);
          }))) {
        Launches->push_back({std::move(Launch.Where),
                             "a launch of HIP, whose limits are not checked",
                             !Skipped.empty()});
        continue;
      }
      auto It = Expanded.find(Launch.Where);
      bool Inactive = It == Expanded.end();
      std::string Reason =
          Inactive ? whyInactive(Launch, File) : whyLost(It->second);
      Launches->push_back({std::move(Launch.Where), std::move(Reason), Inactive,
                           Inactive ? macrosFor(Launch.Branches, File)
                                    : std::vector<std::string>()});
    }
  }
  return *Launches;
}

/// \p Branches, from the outermost one that was skipped.
ArrayRef<ScannedBranch> Unit::skippedOf(ArrayRef<ScannedBranch> Branches,
                                        FileID File) const {
  return Branches.drop_until([&](const ScannedBranch &Branch) {
    return Preprocessed.isSkipped(SM.getComposedLoc(File, Branch.Offset));
  });
}

std::vector<std::string> Unit::macrosFor(ArrayRef<ScannedBranch> Branches,
                                         FileID File) const {
  std::vector<std::string> Macros =
      macrosToEnter(skippedOf(Branches, File), [&](StringRef Name) {
        return S.getPreprocessor().isMacroDefined(Name);
      });
  for (std::string &Macro : Macros)
    Macro = Preprocessed.Branches.withBuildValue(Macro);
  return Macros;
}

bool Unit::hasAlternative(const NamedDecl *D, SourceLocation Use) {
  const Conditionals &Branches = Preprocessed.Branches;
  return Branches.hasAlternative(D->getIdentifier(), D->getLocation(), Use) ||
         (isa<VarDecl, EnumConstantDecl>(D) &&
          Branches.isInAlternativeHeader(
              SM.getExpansionLoc(D->getLocation())) &&
          !SM.isWrittenInSameFile(SM.getExpansionLoc(D->getLocation()),
                                  SM.getExpansionLoc(Use)));
}

/// Whether a block within \p S, or S itself, holds all of \p Range.
static bool hasBlockAround(const Stmt *S, SourceRange Range,
                           const SourceManager &SM) {
  return S && S->getSourceRange().isValid() &&
         SourceRange(SM.getFileLoc(S->getBeginLoc()),
                     SM.getFileLoc(S->getEndLoc()))
             .fullyContains(Range) &&
         (isa<CompoundStmt>(S) ||
          llvm::any_of(S->children(), [&](const Stmt *Child) {
            return hasBlockAround(Child, Range, SM);
          }));
}

ArrayRef<const OpenConditional *>
Unit::openConditionalsIn(const CompoundStmt *Block) {
  auto [It, IsNew] = OpenIn.try_emplace(Block->getLBracLoc());
  if (IsNew)
    llvm::copy_if(Preprocessed.Branches.openWithin(Block->getSourceRange()),
                  std::back_inserter(It->second),
                  [&](const OpenConditional *C) {
                    return llvm::none_of(Block->body(), [&](const Stmt *Child) {
                      return hasBlockAround(Child, C->Range, SM);
                    });
                  });
  return It->second;
}

std::vector<std::string> Unit::macrosEnablingMost() {
  return macrosFor(Preprocessed.scanOf(SM.getMainFileID()).Bulk,
                   SM.getMainFileID());
}

std::string Unit::whyLost(size_t Launch) const {
  if (ASTCoverage.has(Launch) && !Fatal)
    return "in code that the analysis does not enter: move it to a plain host "
           "function";

  // The last error from the start of its function to the end of its statement.
  const Tokens::Body *Body = Code.bodyFrom(Launch);
  size_t Begin = Body && Body->Begin <= Launch ? Body->Begin : 0;
  size_t End = Launch;
  while (!Code[End].isOneOf(tok::semi, tok::eof))
    ++End;
  std::optional<ErrorLog::Entry> Cause = Fatal;
  if (auto It = ErrorAt.upper_bound(End);
      !Cause && It != ErrorAt.begin() && std::prev(It)->first >= Begin)
    Cause = std::prev(It)->second;

  std::string Reason = "did not parse";
  if (Cause)
    Reason += " (line " +
              std::to_string(SM.getExpansionLineNumber(Cause->Where)) + ": " +
              hidePlaceholders(Cause->Message) + ")";
  if (Preprocessed.Missing.empty())
    return Reason + ": pass the build's flags with -p or after --";
  return Reason + ": pass -I for the missing '" + Preprocessed.Missing.front() +
         "'";
}

/// What would make the preprocessor take \p Branch.
static std::string remedyFor(const ScannedBranch &Branch, Preprocessor &PP) {
  static const llvm::Regex OneMacro("^#(el)?if(n?)(def)? *(!?) *(defined)?[ "
                                    "(]*([A-Za-z_][A-Za-z_0-9]*)[ )]*$");
  StringRef Directive = Branch.Directive;
  if (Directive.contains("__CUDA_ARCH__"))
    return "only host code is analysed";
  if (Directive == "#if 0" || Directive == "#if 1")
    return "the code is disabled";
  SmallVector<StringRef> Parts;
  if (!OneMacro.match(Directive, &Parts))
    return "pass the -D flags that select it";
  // No flag overrides a definition in the code.
  const SourceManager &SM = PP.getSourceManager();
  if (const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Parts[6])))
    if (StringRef File = SM.getFilename(Macro->getDefinitionLoc());
        !File.empty() && !FileView::isVirtual(File))
      return ("change the definition of " + Parts[6] + " at " +
              llvm::sys::path::filename(File) + ":" +
              Twine(SM.getSpellingLineNumber(Macro->getDefinitionLoc())))
          .str();
  bool IsNegated = !Parts[2].empty() || !Parts[4].empty();
  if (IsNegated == Branch.IsElse)
    return ("pass -D" + Parts[6]).str();
  return ("pass -U" + Parts[6]).str();
}

std::string Unit::whyInactive(const ScannedLaunch &Launch, FileID File) const {
  for (const ScannedBranch &Branch : Launch.Branches)
    if (Preprocessed.isSkipped(SM.getComposedLoc(File, Branch.Offset)))
      return (Branch.IsElse ? "inside the '#else' of '" : "inside '") +
             Branch.Directive + "': " + remedyFor(Branch, S.getPreprocessor());
  if (!Launch.Macro.empty())
    return "in the macro '" + Launch.Macro +
           "', which is not used: check a file that uses it";
  return "a macro drops or renames it: pass the -D flags that keep it";
}

std::vector<const IdentifierInfo *> Unit::unresolvedCalls() {
  std::vector<const IdentifierInfo *> Names = ASTCoverage.lostCalls();
  llvm::append_range(Names, llvm::make_first_range(StandIns.Uses));
  return Names;
}

std::vector<const IdentifierInfo *> Unit::unresolvedHandovers() {
  std::vector<const IdentifierInfo *> Names = ASTCoverage.lostAddresses();
  llvm::append_range(Names, Prepared.Removed.Arguments);
  return Names;
}

bool Unit::isComplete() {
  return Preprocessed.Missing.empty() && !HasUnknownNames &&
         llvm::all_of(ErrorAt, [&](const auto &Error) {
           return !Prepared.errorMatters(Error.second.Where);
         });
}

bool Unit::isHIP() {
  return Preprocessed.IncludesHIP ||
         S.getPreprocessor().isMacroDefined("__HIP__") ||
         StringRef(pathOf(SM.getMainFileID())).ends_with_insensitive(".hip");
}

bool Unit::isPlaceholder(QualType T) {
  auto [It, IsNew] = HoldsPlaceholder.try_emplace(T.getTypePtrOrNull());
  if (IsNew)
    It->second = holdsPlaceholder(T);
  return It->second;
}

std::vector<AssumeComment> Unit::assumptionsIn(const FunctionDecl *F) {
  std::vector<AssumeComment> Found;
  if (!F->getBody())
    return Found;
  CharSourceRange Body = SM.getExpansionRange(F->getBody()->getSourceRange());
  auto [File, Begin] = SM.getDecomposedLoc(Body.getBegin());
  auto [It, IsNew] = Comments.try_emplace(File);
  if (IsNew && File.isValid())
    It->second = findAssumeComments(pathOf(File), SM.getBufferData(File));
  for (const AssumeComment &Comment : It->second)
    if (Begin <= Comment.Where.Offset &&
        Comment.Where.Offset <= SM.getFileOffset(Body.getEnd()))
      Found.push_back(Comment);
  return Found;
}

std::optional<Kernel> Unit::describe(const FunctionDecl *F) {
  if (!F || !F->hasAttr<CUDAGlobalAttr>())
    return std::nullopt;
  Kernel K = Kernels.describe(F);
  K.Where = locate(F->getLocation());
  return K;
}

} // namespace launchlint
