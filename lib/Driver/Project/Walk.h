//===- Walk.h - The files under a directory ---------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_WALK_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_WALK_H

#include "launchlint/Report/Report.h"

namespace launchlint {

struct Listing {
  std::vector<std::string> Files; ///< Real paths.
  /// The build's files and the code in other languages. See textKindOf.
  std::vector<std::string> Texts;
  std::vector<Failure> Unreadable;
  /// The links that led to some of Files.
  std::vector<std::string> Links;
};

/// The C, C++ and CUDA files under \p Directory, but for those that Git ignores
/// and those in hidden or linked directories.
Listing listSources(llvm::StringRef Directory);

enum class FileKind { CudaSource, Source, Header, Other };

FileKind kindOf(llvm::StringRef Path);

/// What a file that is not C++ can do to the C++ beside it.
enum class TextKind {
  Build,   ///< It may define macros, in whatever syntax.
  Binding, ///< It may call any function, as Cython does.
  Program, ///< It may call the functions with C's linkage, or pass `-D`.
  Other,
};

TextKind textKindOf(llvm::StringRef Path);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_WALK_H
