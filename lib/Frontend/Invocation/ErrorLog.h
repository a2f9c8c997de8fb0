//===- ErrorLog.h - The errors of a parse -----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_INVOCATION_ERRORLOG_H
#define LAUNCHLINT_LIB_FRONTEND_INVOCATION_ERRORLOG_H

#include "clang/Basic/Diagnostic.h"
#include <string>
#include <vector>

namespace launchlint {

/// Keeps Clang's errors in place of printing them.
class ErrorLog : public clang::DiagnosticConsumer {
public:
  struct Entry {
    clang::SourceLocation Where;
    unsigned ID = 0;
    bool IsFatal = false;
    std::string Place; ///< "file:line:column: ", or empty.
    std::string Message;
    bool CitesSystemHeader = false; ///< In one of its notes.
  };

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

  std::vector<Entry> Entries;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_INVOCATION_ERRORLOG_H
