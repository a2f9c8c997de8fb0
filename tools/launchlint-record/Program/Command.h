//===- Command.h - Runs the command and passes signals on -------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_PROGRAM_COMMAND_H
#define LAUNCHLINT_TOOLS_RECORD_PROGRAM_COMMAND_H

#include <system_error>

namespace launchlint::record {

struct CannotStart : std::system_error {
  using std::system_error::system_error;
};

/// Returns the command's status as a shell gives it. Throws `CannotStart`.
/// The signals that were passed on stay blocked, so that a late one does not
/// cost the trace.
int runCommand(char **Command);

} // namespace launchlint::record

#endif
