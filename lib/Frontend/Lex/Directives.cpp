//===- Directives.cpp - What the preprocessor met -------------------------===//

#include "Directives.h"
#include "Conditions.h"
#include "Prelude/Prelude.h"
#include "RawTokens.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace launchlint {

static constexpr StringRef HIPHeader = "hip/hip_runtime.h";

Directives::Directives(Preprocessor &PP)
    : Entered({PP.getSourceManager().getMainFileID()}), PP(PP) {}

bool Directives::FileNotFound(StringRef Spelling) {
  if (!llvm::is_contained(Missing, Spelling))
    Missing.push_back(Spelling.str());
  WantsCommonLibrary = true;
  IncludesHIP |= Spelling == HIPHeader;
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
  IncludesHIP |= Spelling == HIPHeader;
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
Directives::Names Directives::lexNames(SourceLocation Begin, SourceLocation End,
                                       bool OnlyAssigned) const {
  Names Result;
  const IdentifierInfo *Last = nullptr;
  lexAsWritten(
      Begin, PP.getSourceManager(), PP.getLangOpts(), [&](const Token &T) {
        if (T.getLocation() == Begin) // The directive's name.
          return true;
        if (End.isValid() ? T.getLocation() >= End : T.isAtStartOfLine())
          return false;
        const IdentifierInfo *Name =
            T.is(tok::raw_identifier)
                ? PP.getIdentifierInfo(T.getRawIdentifier())
                : nullptr;
        if (Name && !OnlyAssigned)
          Result.push_back(Name);
        else if (Last && OnlyAssigned &&
                 T.isOneOf(tok::equal, tok::plusequal, tok::minusequal,
                           tok::starequal, tok::slashequal, tok::lesslessequal,
                           tok::greatergreaterequal))
          Result.push_back(Last);
        Last = Name;
        return true;
      });
  return Result;
}

bool Directives::differsOnDevice(const IdentifierInfo *Name) const {
  return Name && (Name->getName().starts_with("__CUDA_ARCH") ||
                  DeviceMacros.contains(Name));
}

void Directives::open(SourceLocation Loc) {
  Open.push_back({Loc});
  test(Loc);
}

void Directives::test(SourceLocation Loc) {
  if (Open.empty() || PP.getSourceManager().isInSystemHeader(Loc))
    return;
  Conditional &C = Open.back();
  for (const IdentifierInfo *Name : lexNames(Loc, {})) {
    C.OnDevice |= differsOnDevice(Name);
    C.IsGuess |= GuessedMacros.contains(Name);
    if (!Name->hadMacroDefinition() && isCudaSwitch(Name->getName()))
      CudaSwitches.insert(Name->getName().str());
    if (!Missing.empty() && !Name->hasMacroDefinition() &&
        !isPredefinedName(Name->getName())) {
      C.IsGuess = true;
      C.Undefined = Name;
    }
  }
}

void Directives::Endif(SourceLocation Loc, SourceLocation) {
  if (Open.empty())
    return;
  Conditional C = Open.back();
  Open.pop_back();
  if (C.IsGuess)
    Guesses.emplace_back(C.Begin, Loc);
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
  ArrayRef<Token> Body = Directive->getMacroInfo()->tokens();
  const SourceManager &SM = PP.getSourceManager();
  GuessedMacros.erase(Macro);
  for (const Token &T : Body) {
    if (differsOnDevice(T.getIdentifierInfo()))
      DeviceMacros.try_emplace(Macro);
    if (GuessedMacros.contains(T.getIdentifierInfo()))
      GuessedMacros.insert(Macro);
  }
  for (Conditional &C : Open) {
    if (!C.IsGuess || !SM.isWrittenInSameFile(C.Begin, Name.getLocation()))
      continue;
    GuessedMacros.insert(Macro);
    // An include guard says nothing about the rest of its header.
    if (C.Undefined == Macro &&
        (Body.empty() || (Body.size() == 1 && PP.getSpelling(Body[0]) == "1")))
      C.IsGuess = false;
  }
}

void Directives::MacroExpands(const Token &Name, const MacroDefinition &,
                              SourceRange, const MacroArgs *) {
  const IdentifierInfo *Macro = Name.getIdentifierInfo();
  NamesMainFile |= Macro->isStr("__BASE_FILE__");
  if (GuessedMacros.contains(Macro))
    GuessedUses.insert(Name.getLocation());
  if (auto It = DeviceMacros.find(Macro); It != DeviceMacros.end()) {
    DeviceRegion &Use = Regions.emplace_back(It->second);
    Use.Range = PP.getSourceManager().getExpansionLoc(Name.getLocation());
    Use.Macro = Macro;
    DeviceUses.insert(Name.getLocation());
  }
}

/// Whether one of the macro uses \p Uses made the token at \p Loc.
static bool comesFrom(SourceLocation Loc,
                      const llvm::DenseSet<SourceLocation> &Uses,
                      const SourceManager &SM) {
  while (!Uses.empty() && Loc.isMacroID()) {
    SourceLocation Use = SM.getImmediateExpansionRange(Loc).getBegin();
    // An argument is as doubtful as the macro it is passed to, or its own text.
    if (Uses.contains(Use) ||
        (SM.isMacroArgExpansion(Loc) &&
         comesFrom(SM.getImmediateSpellingLoc(Loc), Uses, SM)))
      return true;
    Loc = Use;
  }
  return false;
}

bool Directives::isGuessed(SourceLocation Loc) const {
  return comesFrom(Loc, GuessedUses, PP.getSourceManager());
}

bool Directives::isFromDeviceRegion(SourceLocation Loc) const {
  return comesFrom(Loc, DeviceUses, PP.getSourceManager()) ||
         llvm::any_of(deviceRegions(Loc), [](const DeviceRegion *Region) {
           return !Region->Macro;
         });
}

bool Directives::isAssignedInGuess(StringRef Name, SourceLocation From,
                                   SourceLocation To) const {
  const SourceManager &SM = PP.getSourceManager();
  From = SM.getExpansionLoc(From);
  To = SM.getExpansionLoc(To);
  for (SourceRange Guess : Guesses) {
    bool Encloses = Guess.getBegin() <= From && From <= Guess.getEnd();
    bool Follows = From <= Guess.getBegin() && Guess.getEnd() <= To &&
                   SM.isWrittenInSameFile(From, To);
    if (!Encloses && !Follows)
      continue;
    for (SourceRange Branch : Skipped) {
      if (Branch.getEnd() <= Guess.getBegin() ||
          Branch.getBegin() > Guess.getEnd())
        continue;
      auto [It, IsNew] = AssignedIn.try_emplace(Branch.getBegin());
      if (IsNew)
        It->second =
            lexNames(Branch.getBegin(), Branch.getEnd(), /*OnlyAssigned=*/true);
      if (llvm::any_of(It->second, [&](const IdentifierInfo *Assigned) {
            return Assigned->getName() == Name;
          }))
        return true;
    }
  }
  return false;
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
