//===- Compiler.h - Clang, set up for the host pass -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_INVOCATION_COMPILER_H
#define LAUNCHLINT_LIB_FRONTEND_INVOCATION_COMPILER_H

#include "ErrorLog.h"
#include "FileView.h"
#include "Prelude/Prelude.h"
#include "launchlint/Frontend/Parse.h"
#include <memory>

namespace clang {
class CompilerInvocation;
class FrontendAction;
} // namespace clang

namespace launchlint {

/// The settings of Clang for one file, from which any number of runs start.
class Compiler {
public:
  /// The file that is read between the prelude and the user's code. It holds
  /// the macros and forced includes of the flags, and begins with a `;`.
  static constexpr llvm::StringRef FlagsHeader =
      "/<launchlint>/include/flags.h";

  /// \p Standard, as "c++20", applies if the options have none.
  static llvm::Expected<Compiler> create(const ParseOptions &Options,
                                         llvm::StringRef Standard = "");

  /// Whether the language standard was chosen, and is not just the default.
  bool hasStandard() const { return !Standard.empty(); }

  /// A fresh view of the files, for one run with \p Macros defined too.
  llvm::IntrusiveRefCntPtr<FileView>
  files(Library Headers, llvm::ArrayRef<std::string> Macros = {}) const;

  /// Runs \p Action over the user's file. The prelude is read from
  /// \p Precompiled, or from its source if that is empty.
  void run(clang::FrontendAction &Action, llvm::IntrusiveRefCntPtr<FileView> FS,
           llvm::StringRef Precompiled, ErrorLog &Errors) const;

  /// The precompiled prelude, or nothing if it does not compile.
  std::string precompile(Library Headers) const;

  /// Differs whenever a precompiled prelude would, edits to the standard
  /// headers apart.
  uint64_t preludeKey(Library Headers) const;

  /// The include directories of the flags, absolute.
  std::vector<std::string> searchDirectories() const;

private:
  struct SearchPath {
    std::string Flag;
    std::string Directory;
  };

  explicit Compiler(const ParseOptions &Options) : Options(&Options) {}

  void readFlags();
  llvm::Error addToolkit();
  void addSysroot();
  llvm::Error createInvocation();

  const ParseOptions *Options;
  std::vector<std::string> Arguments; ///< Those that affect the prelude.
  std::vector<SearchPath> SearchPaths;
  std::string FlagsText;
  std::string Standard;
  std::shared_ptr<const clang::CompilerInvocation> Base;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_INVOCATION_COMPILER_H
