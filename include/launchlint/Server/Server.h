//===- Server.h - The language server ---------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_SERVER_SERVER_H
#define LAUNCHLINT_SERVER_SERVER_H

#include "launchlint/Driver/Settings.h"
#include "llvm/Support/Error.h"
#include <chrono>
#include <string>

namespace launchlint {

struct ServerOptions {
  Settings Overrides;
  std::string CacheDirectory;
  std::chrono::milliseconds Timeout{}; ///< For one check of one file.
  bool Shortcuts = true;               ///< See ParseOptions::Shortcuts.
};

/// Speaks the Language Server Protocol on standard input and output until the
/// client says `exit`. Returns whether it asked for a shutdown first.
llvm::Expected<bool> runLanguageServer(const ServerOptions &Options);

} // namespace launchlint

#endif // LAUNCHLINT_SERVER_SERVER_H
