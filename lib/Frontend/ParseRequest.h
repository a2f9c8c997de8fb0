//===- ParseRequest.h - What the passes at one file share -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PARSEREQUEST_H
#define LAUNCHLINT_LIB_FRONTEND_PARSEREQUEST_H

#include "Invocation/Compiler.h"
#include "Recovery/Launches.h"
#include "launchlint/Frontend/HeaderFinder.h"

namespace launchlint {

/// How to parse. A pass that learns better changes this and asks for
/// another.
struct Plan {
  Library Headers = Library::Implicit;
  bool HeadersAreGuessed = false; ///< No include has confirmed them yet.
  bool HeadersAreFinal = false;
  bool NeedsCxx20 = false;
  llvm::StringSet<> Types; ///< Unknown names that were mistaken for values.
  std::vector<Rescue> Rescues;
  std::vector<std::string> Macros; ///< See ParseOptions::SupposedMacros.
};

enum class Outcome {
  Done,
  Replanned,
  PreludeRefused, ///< The precompiled prelude is stale.
};

struct ParseRequest {
  explicit ParseRequest(const ParseOptions &Options)
      : Options(Options), Finder(Options.Root) {
    if (Options.SupposedMacros)
      Next.Macros = *Options.SupposedMacros;
  }

  /// Checks that the file is text, and prepares Clang for it.
  llvm::Error open();

  /// Runs \p RunPass, with the precompiled prelude, until its plan holds.
  llvm::Error
  retry(llvm::function_ref<llvm::Expected<Outcome>(llvm::StringRef)> RunPass);

  /// Parses the whole file, and calls \p Use with the result.
  llvm::Expected<ParseSummary> complete(UnitUser Use);

  ParseOptions Options;
  std::optional<Compiler> Clang; ///< Points to Options.
  HeaderFinder Finder;
  Plan Next;
  ParseSummary Summary; ///< Filled by the pass that is Done.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_PARSEREQUEST_H
