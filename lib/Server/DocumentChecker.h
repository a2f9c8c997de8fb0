//===- DocumentChecker.h - Checks of the open documents ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_SERVER_DOCUMENTCHECKER_H
#define LAUNCHLINT_LIB_SERVER_DOCUMENTCHECKER_H

#include "launchlint/Driver/Runner.h"
#include "launchlint/Facts/OtherFiles.h"
#include "launchlint/Server/Server.h"
#include <atomic>
#include <list>
#include <map>
#include <string>

namespace launchlint {

/// Unsaved text by path.
using Texts = std::map<std::string, std::string>;

class DocumentChecker {
public:
  /// A check returns promptly, with a result of no use, once \p Abandon is set.
  DocumentChecker(const ServerOptions &Options,
                  const std::atomic<bool> &Abandon)
      : Options(Options), Abandon(Abandon) {}

  /// Checks \p File, which is in \p Unsaved, as the command line would: a
  /// header through files that include it, and with suppressions applied. Of
  /// the parse, only Read is filled in.
  ///
  /// Before it waits for the parse of other files, it gives \p Early what it
  /// has found so far. With \p IsFirst, no check of it has ended yet, and so
  /// even the findings of the file alone are worth showing.
  llvm::Expected<JobResult> check(const std::string &File, const Texts &Unsaved,
                                  bool IsFirst,
                                  llvm::function_ref<void(JobResult)> Early);

private:
  struct EditedFile {
    EditedFile(std::string Path, std::chrono::milliseconds Timeout)
        : Path(std::move(Path)), Jobs(Timeout) {}

    std::string Path;
    Runner Jobs;
    std::vector<Question> LastAsked;
  };

  /// Makes \p File the first of Recent.
  EditedFile &noteEdit(const std::string &File);
  llvm::Expected<JobResult> run(const Job &J, bool IsEdited,
                                OtherFiles &Program);

  const ServerOptions &Options;
  const std::atomic<bool> &Abandon;
  std::list<EditedFile> Recent; ///< The latest first.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_SERVER_DOCUMENTCHECKER_H
