//===- CompilerMacros.h - Which compiler a header sees ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_COMPILERMACROS_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_COMPILERMACROS_H

#include "clang/Lex/PPCallbacks.h"

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace launchlint {

/// The user's code must see the macros of the build's compiler, and the
/// system's headers those of Clang, which has to parse them. This exchanges the
/// two at each step from one kind of file to the other.
class CompilerMacros : public clang::PPCallbacks {
public:
  /// \p Flags are ParseOptions::CompilerMacros, and have yet to be applied.
  /// \p UserDirectories hold the user's code, even if `-isystem` names them.
  CompilerMacros(clang::Preprocessor &PP, llvm::ArrayRef<std::string> Flags,
                 std::vector<std::string> UserDirectories);

private:
  void LexedFileChanged(clang::FileID File, LexedFileChangeReason,
                        clang::SrcMgr::CharacteristicKind Kind, clang::FileID,
                        clang::SourceLocation) override;

  clang::Preprocessor &PP;
  std::vector<std::string> UserDirectories;
  /// The definitions that are not in force. Null stands for none.
  llvm::SmallDenseMap<clang::IdentifierInfo *, clang::MacroInfo *> Others;
  bool InSystemHeader = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_COMPILERMACROS_H
