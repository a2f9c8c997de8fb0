//===- Directives.cpp - What the preprocessor met -------------------------===//

#include "Directives.h"
#include "Conditions.h"
#include "Prelude/Prelude.h"
#include "launchlint/Frontend/RawTokens.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace launchlint {

static constexpr StringRef HIPHeaders = "hip/hip_";

Directives::Directives(Preprocessor &PP, const ParseOptions &Options,
                       ArrayRef<std::string> Supposed)
    : Branches(PP, Options, Supposed),
      Entered({PP.getSourceManager().getMainFileID()}), PP(PP) {}

bool Directives::FileNotFound(StringRef Spelling) {
  if (!llvm::is_contained(Missing, Spelling))
    Missing.push_back(Spelling.str());
  Branches.noteMissingHeader();
  WantsCommonLibrary = true;
  IncludesHIP |= Spelling.starts_with(HIPHeaders);
  if (PreprocessorLexer *Includer = PP.getCurrentFileLexer())
    MissingAt.push_back(static_cast<Lexer *>(Includer)->getSourceLocation());
  return true;
}

void Directives::InclusionDirective(SourceLocation, const Token &,
                                    StringRef Spelling, bool, CharSourceRange,
                                    OptionalFileEntryRef, StringRef, StringRef,
                                    const Module *, bool,
                                    SrcMgr::CharacteristicKind) {
  WantsCommonLibrary |= isCommonHeader(Spelling);
  IncludesHIP |= Spelling.starts_with(HIPHeaders);
}

void Directives::LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                                  SrcMgr::CharacteristicKind, FileID,
                                  SourceLocation) {
  if (Reason == LexedFileChangeReason::EnterFile)
    Entered.push_back(File);
}

const ScanResult &Directives::scanOf(FileID File) const {
  const SourceManager &SM = PP.getSourceManager();
  auto [It, IsNew] = Scans.try_emplace(File);
  if (IsNew && !SM.isInSystemHeader(SM.getLocForEndOfFile(File)))
    It->second = scanText("", SM.getBufferData(File));
  return It->second;
}

void Directives::SourceRangeSkipped(SourceRange Range, SourceLocation) {
  Skipped.push_back(Range);
  Branches.skip(Range);
}

bool Directives::isSkipped(SourceLocation Loc) const {
  const SourceManager &SM = PP.getSourceManager();
  // A range ends with the directive that ends the skipping.
  return llvm::any_of(Skipped, [&](SourceRange Range) {
    return Range.getBegin() <= Loc && Loc < Range.getEnd() &&
           SM.getSpellingLineNumber(Loc) <
               SM.getSpellingLineNumber(Range.getEnd());
  });
}

/// The identifiers as written from \p Begin to \p End, or with no \p End to the
/// end of the line.
Directives::Names Directives::lexNames(SourceLocation Begin,
                                       SourceLocation End) const {
  Names Result;
  lexAsWritten(
      Begin, PP.getSourceManager(), PP.getLangOpts(), [&](const Token &T) {
        if (T.getLocation() == Begin) // The directive's name.
          return true;
        if (End.isValid() ? T.getLocation() >= End : T.isAtStartOfLine())
          return false;
        if (T.is(tok::raw_identifier))
          Result.push_back(PP.getIdentifierInfo(T.getRawIdentifier()));
        return true;
      });
  return Result;
}

bool Directives::differsOnDevice(const IdentifierInfo *Name) const {
  return Name && (Name->getName().starts_with("__CUDA_ARCH") ||
                  DeviceMacros.contains(Name));
}

void Directives::open(SourceLocation Loc, bool OnlyIfDefined) {
  Open.push_back({Loc});
  Branches.enter(Loc);
  test(Loc, OnlyIfDefined);
}

void Directives::test(SourceLocation Loc, bool OnlyIfDefined) {
  if (Open.empty() || PP.getSourceManager().isInSystemHeader(Loc))
    return;
  const Names Tested = lexNames(Loc, {});
  for (const IdentifierInfo *Name : Tested) {
    Open.back().OnDevice |= differsOnDevice(Name);
    if (!Name->hadMacroDefinition() && isCudaSwitch(Name->getName()))
      CudaSwitches.insert(Name->getName().str());
  }
  Branches.test(Tested, Loc,
                OnlyIfDefined ||
                    (Tested.size() == 2 && Tested.front()->isStr("defined")));
}

void Directives::Endif(SourceLocation Loc, SourceLocation) {
  if (Open.empty())
    return;
  Conditional C = Open.back();
  Open.pop_back();
  Branches.leave(Loc);
  if (!C.OnDevice)
    return;
  Names Mentions = lexNames(C.Begin, Loc);
  // The text tells of the macros that only the device pass defines.
  for (size_t I = 1; I < Mentions.size(); ++I)
    if (Mentions[I - 1]->isStr("define")) {
      auto End =
          std::find(Mentions.begin() + I, Mentions.end(), Mentions[I - 1]);
      DeviceRegion &Use = DeviceMacros[Mentions[I]];
      Use.Mentions.insert(Use.Mentions.end(), Mentions.begin() + I, End);
      Use.DefinedIn.emplace_back(C.Begin, Loc);
    }
  Regions.push_back({{C.Begin, Loc}, std::move(Mentions)});
}

void Directives::MacroDefined(const Token &Name,
                              const MacroDirective *Directive) {
  const IdentifierInfo *Macro = Name.getIdentifierInfo();
  for (const Token &T : Directive->getMacroInfo()->tokens())
    if (differsOnDevice(T.getIdentifierInfo()))
      DeviceMacros.try_emplace(Macro);
  Branches.define(Macro, *Directive->getMacroInfo());
}

void Directives::MacroExpands(const Token &Name, const MacroDefinition &,
                              SourceRange, const MacroArgs *) {
  const IdentifierInfo *Macro = Name.getIdentifierInfo();
  NamesMainFile |= Macro->isStr("__BASE_FILE__");
  Branches.expand(Macro, Name.getLocation());
  if (auto It = DeviceMacros.find(Macro); It != DeviceMacros.end()) {
    DeviceRegion &Use = Regions.emplace_back(It->second);
    Use.Range = PP.getSourceManager().getExpansionLoc(Name.getLocation());
    Use.Macro = Macro;
    DeviceUses.insert(Name.getLocation());
  }
}

bool Directives::isFromDeviceRegion(SourceLocation Loc) const {
  return comesFrom(Loc, DeviceUses, PP.getSourceManager()) ||
         llvm::any_of(deviceRegions(Loc), [](const DeviceRegion *Region) {
           return !Region->Macro;
         });
}

std::vector<const Directives::DeviceRegion *>
Directives::deviceRegions(SourceRange Range) const {
  std::vector<const DeviceRegion *> Found;
  if (Regions.empty() || Range.isInvalid())
    return Found;
  CharSourceRange Text = PP.getSourceManager().getExpansionRange(Range);
  for (const DeviceRegion &Region : Regions)
    if (Region.Range.getBegin() <= Text.getEnd() &&
        Text.getBegin() <= Region.Range.getEnd())
      Found.push_back(&Region);
  return Found;
}

} // namespace launchlint
