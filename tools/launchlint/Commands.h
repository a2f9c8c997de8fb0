//===- Commands.h - What the program can be asked to do ---------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_LAUNCHLINT_COMMANDS_H
#define LAUNCHLINT_TOOLS_LAUNCHLINT_COMMANDS_H

#include "Options.h"

namespace launchlint {

enum ExitStatus { Clean = 0, Found = 1, Trouble = 2 };

/// Checks the paths, prints the report, and applies fixes and baselines.
llvm::Expected<ExitStatus> runCheck(const Options &Opts);

/// Checks the paths, and prints what their entry points support.
llvm::Expected<ExitStatus> runLimits(Options Opts);

/// Prints a program that runs into the finding at the one path, FILE:LINE.
llvm::Expected<ExitStatus> runReproduce(Options Opts);

/// Prints the page of each of \p Rules, or lists all rules if there is none.
llvm::Error explain(llvm::ArrayRef<const char *> Rules);

/// Prints the limits of the profiles in \p Names, or of all if there is none.
llvm::Error listProfiles(llvm::ArrayRef<const char *> Names);

/// Writes "launchlint: error: ..." to standard error, with the paths under the
/// working directory shortened.
void printMessage(llvm::StringRef Kind, const llvm::Twine &Message);

} // namespace launchlint

#endif // LAUNCHLINT_TOOLS_LAUNCHLINT_COMMANDS_H
