//===- FileTree.h - The files under a directory -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_FILETREE_H
#define LAUNCHLINT_INDEX_FILETREE_H

#include "launchlint/Frontend/HeaderFinder.h"
#include "launchlint/Support/Files.h"

namespace launchlint {

struct Listing {
  std::vector<std::string> Files; ///< Real paths.
  /// The build's files and the code in other languages. See textKindOf.
  std::vector<std::string> Texts;
  /// Each directory that cannot be listed, and a message that says so.
  std::vector<std::pair<std::string, std::string>> Unreadable;
  /// The links that led to some of Files.
  std::vector<std::string> Links;
};

/// The C, C++ and CUDA files under \p Directory, but for those that Git ignores
/// and those in hidden or linked directories.
Listing listSources(llvm::StringRef Directory);

enum class FileKind { CudaSource, Source, Header, Other };

FileKind kindOf(llvm::StringRef Path);

inline bool isSource(llvm::StringRef Path) {
  return kindOf(Path) <= FileKind::Source;
}

/// Matches the names of the sources and headers that are read: "*.{cu,...}".
std::string sourceGlob();

/// What a file that is not C++ can do to the C++ beside it.
enum class TextKind {
  Build,   ///< It may define macros, in whatever syntax.
  Binding, ///< It may call any function, as Cython does.
  Program, ///< It may call the functions with C's linkage, or pass `-D`.
  Other,
};

TextKind textKindOf(llvm::StringRef Path);

/// Asks the disk each question once, so it serves one run.
class FileTree {
public:
  /// As listSources.
  const Listing &sourcesUnder(llvm::StringRef Directory);

  /// As realPath, which asks the system about every directory on the way. A run
  /// asks for thousands of paths that share theirs.
  const std::string &realPathOf(llvm::StringRef Path);

  HeaderFinder &headersUnder(llvm::StringRef Root) {
    return Finders.try_emplace(Root, Root).first->second;
  }

private:
  llvm::StringMap<Listing> Listings;
  llvm::StringMap<std::string> RealPaths;
  llvm::StringMap<HeaderFinder> Finders;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_FILETREE_H
