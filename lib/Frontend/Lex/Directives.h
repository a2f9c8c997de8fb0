//===- Directives.h - What the preprocessor met -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_DIRECTIVES_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_DIRECTIVES_H

#include "launchlint/Frontend/Scan.h"
#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace launchlint {

/// Takes missing includes as empty, and notes which code would be otherwise
/// with those headers, or in the device pass.
class Directives : public clang::PPCallbacks {
public:
  using Names = std::vector<const clang::IdentifierInfo *>;

  /// A conditional, from `#if` to `#endif`, or the use of a macro, that depends
  /// on `__CUDA_ARCH__`.
  struct DeviceRegion {
    clang::SourceRange Range;
    Names Mentions; ///< In every branch, or in the macro's definitions.
    /// For a use, the macro and the conditionals that define it.
    const clang::IdentifierInfo *Macro = nullptr;
    llvm::SmallVector<clang::SourceRange, 1> DefinedIn = {};
  };

  explicit Directives(clang::Preprocessor &PP);

  bool isGuessed(clang::SourceLocation Loc) const;
  bool hasGuesses() const { return !GuessedUses.empty(); }

  /// Whether a conditional that is decided by a guess, and that holds \p From
  /// or lies between it and \p To, skips an assignment to \p Name.
  bool isAssignedInGuess(llvm::StringRef Name, clang::SourceLocation From,
                         clang::SourceLocation To) const;

  /// The regions that share text with \p Range.
  std::vector<const DeviceRegion *>
  deviceRegions(clang::SourceRange Range) const;

  /// Whether the token at \p Loc comes from such a region. The other arguments
  /// of a macro that it is passed to do not matter.
  bool isFromDeviceRegion(clang::SourceLocation Loc) const;

  /// Whether the directive at \p Loc opens a branch that was skipped.
  bool isSkipped(clang::SourceLocation Loc) const;

  /// The launches in the text of \p File, with no path in their places.
  llvm::ArrayRef<ScannedLaunch> launchesIn(clang::FileID File) const {
    return scanOf(File).Launches;
  }
  const ScanResult &scanOf(clang::FileID File) const;

  std::vector<clang::FileID> Entered; ///< System headers too.
  std::vector<std::string> Missing;
  std::vector<clang::SourceLocation>
      MissingAt; ///< The end of each such `#include`.
  /// Whether Library::Common would have served better.
  bool WantsCommonLibrary = false;
  /// Those that were tested and not defined. See isCudaSwitch.
  std::set<std::string> CudaSwitches;
  bool IncludesHIP = false;
  bool NamesMainFile = false; ///< With `__BASE_FILE__`.

private:
  struct Conditional {
    clang::SourceLocation Begin;
    const clang::IdentifierInfo *Undefined = nullptr; ///< The last one tested.
    bool OnDevice = false;
    bool IsGuess = false;
  };

  bool FileNotFound(llvm::StringRef Spelling) override;
  void InclusionDirective(clang::SourceLocation, const clang::Token &,
                          llvm::StringRef Spelling, bool,
                          clang::CharSourceRange, clang::OptionalFileEntryRef,
                          llvm::StringRef, llvm::StringRef,
                          const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind) override;
  void LexedFileChanged(clang::FileID File, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        clang::SourceLocation) override;
  void SourceRangeSkipped(clang::SourceRange Range,
                          clang::SourceLocation) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Directive) override;
  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &,
                    clang::SourceRange, const clang::MacroArgs *) override;

  void If(clang::SourceLocation Loc, clang::SourceRange,
          ConditionValueKind) override {
    open(Loc);
  }
  void Ifdef(clang::SourceLocation Loc, const clang::Token &,
             const clang::MacroDefinition &) override {
    open(Loc);
  }
  void Ifndef(clang::SourceLocation Loc, const clang::Token &,
              const clang::MacroDefinition &) override {
    open(Loc);
  }
  void Elif(clang::SourceLocation Loc, clang::SourceRange, ConditionValueKind,
            clang::SourceLocation) override {
    test(Loc);
  }
  void Endif(clang::SourceLocation Loc, clang::SourceLocation) override;

  void open(clang::SourceLocation Loc);
  void test(clang::SourceLocation Loc);
  bool differsOnDevice(const clang::IdentifierInfo *Name) const;
  Names lexNames(clang::SourceLocation Begin, clang::SourceLocation End,
                 bool OnlyAssigned = false) const;

  clang::Preprocessor &PP;
  std::vector<Conditional> Open;
  std::vector<clang::SourceRange> Skipped;
  std::vector<DeviceRegion> Regions;
  /// The conditionals that a missing header may decide otherwise.
  std::vector<clang::SourceRange> Guesses;
  /// By the start of a skipped branch.
  mutable llvm::DenseMap<clang::SourceLocation, Names> AssignedIn;
  /// With the region that a use of each makes, but for its range.
  llvm::DenseMap<const clang::IdentifierInfo *, DeviceRegion> DeviceMacros;
  llvm::DenseSet<const clang::IdentifierInfo *> GuessedMacros;
  llvm::DenseSet<clang::SourceLocation> GuessedUses, DeviceUses;
  mutable std::map<clang::FileID, ScanResult> Scans;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_DIRECTIVES_H
