//===- Presentation.h - Results in the protocol's terms ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_SERVER_PRESENTATION_H
#define LAUNCHLINT_LIB_SERVER_PRESENTATION_H

#include "Workspace.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/LSP/Protocol.h"
#include <map>
#include <string>

namespace launchlint {

/// The URIs by which the client knows files, which may go through symbolic
/// links or be escaped in its own way.
using ClientNames = std::map<std::string, std::string>;

/// Words the report of one file. Columns count UTF-16 code units.
class Presentation {
public:
  /// \p Pages is the directory of the rules' pages, or empty.
  Presentation(const FileReport &Report, Sources &Text, ClientNames Names,
               llvm::StringRef Pages)
      : Report(Report), Text(Text), Names(std::move(Names)), Pages(Pages) {}

  /// The parameters of `textDocument/publishDiagnostics`.
  llvm::json::Value diagnostics();
  /// The quick fixes of the findings on the lines of \p Selection.
  llvm::json::Value codeActions(const llvm::lsp::Range &Selection);
  /// The sizes and status of the launch at \p Cursor, or null.
  llvm::json::Value hover(const llvm::lsp::Position &Cursor);

private:
  llvm::json::Value diagnostic(const Finding &F);
  llvm::json::Value action(const Finding &F, const llvm::Twine &Title,
                           llvm::ArrayRef<Replacement> Edits, bool IsPreferred);
  /// Puts \p Comment on a line above the statement at \p Where.
  std::optional<Replacement> commentAbove(const Location &Where,
                                          const llvm::Twine &Comment);
  std::string uri(const std::string &File);
  llvm::lsp::Position position(const Location &Where);
  llvm::lsp::Range range(const Span &S);
  /// The highlight that begins at \p Where, or else the word there.
  llvm::lsp::Range rangeAt(const Location &Where,
                           llvm::ArrayRef<Span> Highlights = {});
  /// From the kernel's name to the end of the statement.
  llvm::lsp::Range extentOf(const LaunchResult &Launch);

  const FileReport &Report;
  Sources &Text;
  ClientNames Names;
  llvm::StringRef Pages;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_SERVER_PRESENTATION_H
