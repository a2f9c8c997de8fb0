//===- TidyCommand.h - What clang-tidy was asked ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_LAUNCHLINT_TIDY_TIDYCOMMAND_H
#define LAUNCHLINT_TOOLS_LAUNCHLINT_TIDY_TIDYCOMMAND_H

#include "launchlint/Driver/Project.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace launchlint {

/// Names a file that holds the user's command line as `/proc/PID/cmdline` does.
/// The drop-in sets it, having given clang-tidy a command line of its own.
constexpr const char *CommandLineVariable = "LAUNCHLINT_TIDY_COMMAND_LINE";

/// The drop-in defines this macro in a file that clang-tidy has to parse with
/// the prelude for want of a toolkit.
constexpr llvm::StringLiteral NoToolkitMacro = "__LAUNCHLINT_NO_TOOLKIT__";

/// A command line of clang-tidy. A check is shown only the flags of the device
/// pass, in which the targets and nvcc's own options are lost, so the plugin
/// goes back to this.
class TidyCommand {
public:
  /// \p Arguments begin with the program's name.
  explicit TidyCommand(llvm::ArrayRef<const char *> Arguments);

  /// The command line that the user gave to the running clang-tidy.
  static TidyCommand &ofThisProcess();

  /// The command that the flags after `--` or the database give for \p File.
  std::optional<clang::tooling::CompileCommand>
  commandFor(llvm::StringRef File);

  /// The job that the command line would run for \p File with these flags.
  llvm::Expected<Job> jobFor(llvm::StringRef File, Settings Overrides);

  /// \p Overrides with what the command line adds for every file.
  Settings complete(Settings Overrides) const;
  /// The job for \p File in a project with such settings.
  llvm::Expected<Job> jobFor(llvm::StringRef File, Project &P);

  /// Whether clang-tidy was asked to apply fixes or to export them.
  bool wantsFixes() const;

  /// All but the program's name, `-p`, `--` and what follows that.
  std::vector<std::string> Options;
  /// Those of Options that name C, C++ or CUDA files.
  std::vector<std::string> Sources;
  /// The values of `--extra-arg` and `--extra-arg-before`.
  std::vector<std::string> ExtraFlags;

private:
  std::string BuildPath;
  std::unique_ptr<clang::tooling::CompilationDatabase> Database;
};

} // namespace launchlint

#endif // LAUNCHLINT_TOOLS_LAUNCHLINT_TIDY_TIDYCOMMAND_H
