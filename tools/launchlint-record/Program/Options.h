//===- Options.h - The command line -----------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_PROGRAM_OPTIONS_H
#define LAUNCHLINT_TOOLS_RECORD_PROGRAM_OPTIONS_H

#include <cstddef>
#include <string>

namespace launchlint::record {

struct Options {
  std::string Output = "launchlint-trace.json";
  std::string Cupti; ///< Empty to search for it.
  size_t TableBytes = size_t{64} << 20;
  bool ShowHelp = false;
  char **Command = nullptr; ///< Ends in a null pointer.
};

extern const char Usage[];

/// Throws std::runtime_error with a message for the user.
Options parseOptions(int Argc, char **Argv);

} // namespace launchlint::record

#endif
