//===- Directives.h - What the preprocessor met -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_DIRECTIVES_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_DIRECTIVES_H

#include "Conditionals.h"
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

/// Takes missing includes as empty, notes which code would be otherwise in the
/// device pass, and tells Conditionals what it meets.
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

  /// \p Supposed is as ParseOptions::SupposedMacros.
  Directives(clang::Preprocessor &PP, const ParseOptions &Options,
             llvm::ArrayRef<std::string> Supposed);

  bool isGuessed(clang::SourceLocation Loc) const {
    return Branches.isGuessed(Loc);
  }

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

  Conditionals Branches;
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
    bool OnDevice = false;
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
    open(Loc, /*OnlyIfDefined=*/false);
  }
  void Ifdef(clang::SourceLocation Loc, const clang::Token &,
             const clang::MacroDefinition &) override {
    open(Loc, /*OnlyIfDefined=*/true);
  }
  void Ifndef(clang::SourceLocation Loc, const clang::Token &,
              const clang::MacroDefinition &) override {
    open(Loc, /*OnlyIfDefined=*/true);
  }
  void Elif(clang::SourceLocation Loc, clang::SourceRange, ConditionValueKind,
            clang::SourceLocation) override {
    test(Loc, /*OnlyIfDefined=*/false);
  }
  void Endif(clang::SourceLocation Loc, clang::SourceLocation) override;

  void open(clang::SourceLocation Loc, bool OnlyIfDefined);
  void test(clang::SourceLocation Loc, bool OnlyIfDefined);
  bool differsOnDevice(const clang::IdentifierInfo *Name) const;
  Names lexNames(clang::SourceLocation Begin, clang::SourceLocation End) const;

  clang::Preprocessor &PP;
  std::vector<Conditional> Open;
  std::vector<clang::SourceRange> Skipped;
  std::vector<DeviceRegion> Regions;
  /// With the region that a use of each makes, but for its range.
  llvm::DenseMap<const clang::IdentifierInfo *, DeviceRegion> DeviceMacros;
  llvm::DenseSet<clang::SourceLocation> DeviceUses;
  mutable std::map<clang::FileID, ScanResult> Scans;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_DIRECTIVES_H
