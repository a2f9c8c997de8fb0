//===- CompilerMacros.cpp - Which compiler a header sees ------------------===//

#include "CompilerMacros.h"
#include "launchlint/Support/Files.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace launchlint {

CompilerMacros::CompilerMacros(Preprocessor &PP, ArrayRef<std::string> Flags,
                               std::vector<std::string> UserDirectories)
    : PP(PP), UserDirectories(std::move(UserDirectories)) {
  for (StringRef Flag : Flags) {
    IdentifierInfo *Name =
        PP.getIdentifierInfo(Flag.drop_front(2).split('=').first);
    Others[Name] = PP.getMacroInfo(Name);
  }
  // Builds often name the system's own directories.
  llvm::erase_if(this->UserDirectories, [](StringRef Directory) {
    return isUnder(Directory, "/usr/include") || isUnder(Directory, "/usr/lib");
  });
}

void CompilerMacros::LexedFileChanged(FileID File, LexedFileChangeReason,
                                      SrcMgr::CharacteristicKind Kind, FileID,
                                      SourceLocation) {
  const SourceManager &SM = PP.getSourceManager();
  SourceLocation Start = SM.getLocForStartOfFile(File);
  bool IsSystem = SrcMgr::isSystem(Kind) &&
                  llvm::none_of(UserDirectories, [&](StringRef Directory) {
                    return isUnder(SM.getFilename(Start), Directory);
                  });
  if (Start.isInvalid() || std::exchange(InSystemHeader, IsSystem) == IsSystem)
    return;
  for (auto &[Name, Other] : Others) {
    MacroInfo *Current = PP.getMacroInfo(Name);
    if (Other && Other != Current)
      PP.appendDefMacroDirective(Name, Other, Start);
    else if (!Other && Current)
      PP.appendMacroDirective(Name, new (PP.getPreprocessorAllocator())
                                        UndefMacroDirective(Start));
    Other = Current;
  }
}

} // namespace launchlint
