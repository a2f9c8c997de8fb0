//===- Prelude.h - The headers that every file begins with ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_PRELUDE_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_PRELUDE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace launchlint {

/// A header of the prelude or a built-in model, embedded at build time.
struct PreludeFile {
  llvm::StringRef Name;
  llvm::StringRef Text;
  bool IsModel;
};

llvm::ArrayRef<PreludeFile> preludeFiles();

/// How much of the standard library comes before the user's code. With only two
/// choices, two precompiled headers serve every file.
enum class Library {
  Implicit, ///< What nvcc includes unasked.
  Common,   ///< Also what a missing C++ header would likely have included.
};

/// The text of the header that precedes the user's code. It depends on nothing
/// of the user's, so it can be precompiled.
std::string preludeText(Library Headers, bool UsesToolkit);

/// The text of a header that reads the user's models at \p Paths.
std::string modelsText(llvm::ArrayRef<std::string> Paths);

/// Whether `#include <Spelling>` names a header that only Library::Common has.
bool isCommonHeader(llvm::StringRef Spelling);

/// Whether `#include <Spelling>` names a header of the CUDA Toolkit.
bool isToolkitHeader(llvm::StringRef Spelling);

/// What is read in place of the toolkit's header \p Spelling.
llvm::StringRef toolkitHeaderText(llvm::StringRef Spelling);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_PRELUDE_H
