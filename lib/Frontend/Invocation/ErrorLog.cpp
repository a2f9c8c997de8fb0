//===- ErrorLog.cpp - The errors of a parse -------------------------------===//

#include "ErrorLog.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallString.h"

using namespace clang;

namespace launchlint {

void ErrorLog::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                const Diagnostic &Info) {
  // Warnings are off, so every note belongs to the last error.
  if (Level == DiagnosticsEngine::Note && !Entries.empty() &&
      Info.hasSourceManager())
    Entries.back().CitesSystemHeader |=
        Info.getSourceManager().isInSystemHeader(Info.getLocation());
  if (Level < DiagnosticsEngine::Error)
    return;
  SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  std::string Place;
  if (Info.getLocation().isValid() && Info.hasSourceManager()) {
    const SourceManager &SM = Info.getSourceManager();
    Place = SM.getFileLoc(Info.getLocation()).printToString(SM) + ": ";
  }
  Entries.push_back({Info.getLocation(), Info.getID(),
                     Level == DiagnosticsEngine::Fatal, std::move(Place),
                     Message.str().str()});
}

} // namespace launchlint
