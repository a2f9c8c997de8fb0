//===- Options.h - The command line of a check ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_LAUNCHLINT_OPTIONS_H
#define LAUNCHLINT_TOOLS_LAUNCHLINT_OPTIONS_H

#include "launchlint/Driver/Run.h"

namespace launchlint {

enum class Format { Text, JSON, Sarif, GitHub, Concise, HTML, Markdown };

struct Options {
  std::vector<std::string> Paths; ///< Empty for the compile database's files.
  Settings Overrides;
  RunOptions Run;
  Format Output = Format::Text;
  std::optional<bool> Color;
  std::string WriteBaseline;
  bool ListLaunches = false;
  bool Fix = false;
  bool Diff = false;
  bool ShowFixes = false;
  bool ShowCompilerErrors = false;
  bool Verbose = false;
  std::string UpgradeBaseline;
  std::string ChangedSince;
  bool Statistics = false;
  bool Full = false;

  /// Whether it asks for a fix, a comparison or a baseline to write.
  bool needsFullCheck() const {
    return Fix || Diff || !ChangedSince.empty() || !WriteBaseline.empty() ||
           !UpgradeBaseline.empty();
  }
};

/// Gives nothing if it has answered `--help` or `--version`.
llvm::Expected<std::optional<Options>>
parseCommandLine(llvm::ArrayRef<const char *> Arguments);

} // namespace launchlint

#endif // LAUNCHLINT_TOOLS_LAUNCHLINT_OPTIONS_H
