//===- Workspace.h - Open documents and their results -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_SERVER_WORKSPACE_H
#define LAUNCHLINT_LIB_SERVER_WORKSPACE_H

#include "DocumentChecker.h"
#include "launchlint/Report/Sources.h"
#include "launchlint/Server/Server.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace launchlint {

/// What the checks of all open documents say about one file.
struct FileReport {
  std::string File;
  std::optional<int64_t> Version; ///< If the file is open.
  UnitResult Result;
  std::string Failure; ///< Why the file's own check gave no result.
};

/// Keeps the results of the open documents up to date, on a thread of its own
/// and one worker process at a time. However fast edits come, a document waits
/// for at most one check, and a check that an edit overtakes is dropped.
///
/// Files are named as realPath gives them.
class Workspace {
public:
  /// Runs on either thread, and must not call the workspace.
  using Reader = llvm::unique_function<void(const FileReport &, Sources &)>;

  /// \p Publish hears of each file whose report may have changed.
  Workspace(ServerOptions Options, Reader Publish);
  ~Workspace();

  /// Opens \p File or replaces its text.
  void edit(const std::string &File, std::string Text, int64_t Version);
  void close(const std::string &File);
  /// For when \p File has changed on disk.
  void recheck(const std::string &File);
  /// For when settings or compile commands have changed.
  void recheckAll();

  /// Calls \p Read as soon as the report of \p File matches the latest edits.
  void whenCurrent(const std::string &File, Reader Read);
  /// The same, once the findings on the lines from \p First to \p Last have
  /// their fixes.
  void withFixes(const std::string &File, unsigned First, unsigned Last,
                 Reader Read);

private:
  struct FixRequest {
    std::string File;
    unsigned First, Last;
    Reader Read;

    std::vector<Finding *> findingsIn(FileReport &Report) const;
  };

  struct Document {
    int64_t Version = 0;
    UnitResult Result;
    std::string Failure;
    std::set<std::string> Read; ///< By the last check.
    bool WasChecked = false;    ///< Some check of it has run to its end.
  };

  void run();
  void offerFixes(std::unique_lock<std::mutex> &Lock);
  void showEarly(const std::string &File, JobResult SoFar);

  // These need the lock.
  void invalidateReadersOf(const std::string &File);
  void enqueue(const std::string &File);
  void store(const std::string &File, llvm::Expected<JobResult> Outcome);
  void markChanged(const std::string &File);
  bool isCurrent(const std::string &File) const;
  FileReport reportOf(const std::string &File) const;
  void notifyReaders();

  const ServerOptions Options;
  Reader Publish;

  std::mutex Mutex;
  std::condition_variable Wake;
  std::map<std::string, Document> Documents;
  Texts Buffers;
  std::deque<std::string> Queue; ///< The most recently edited comes first.
  std::string Running;           ///< The document being checked, if any.
  std::atomic<bool> Overtaken = false;
  bool Stopping = false;
  std::set<std::string> Unpublished;
  std::vector<std::pair<std::string, Reader>> Waiting;
  std::deque<FixRequest> FixRequests; ///< They wait until no check does.

  llvm::thread Checker; ///< Last, as it uses all of the above.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_SERVER_WORKSPACE_H
