//===- Runner.h - Runs jobs that begin alike --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_RUNNER_H
#define LAUNCHLINT_DRIVER_RUNNER_H

#include "launchlint/Driver/Worker.h"

namespace launchlint {

class Channel;

/// Runs one job at a time, each in a process of its own. Between jobs it can
/// keep a worker waiting at a Checkpoint, and run the next in a copy of that.
/// The results are those of a plain Worker.
class Runner {
public:
  /// \p Workers run at once, this one among them, and share the memory.
  explicit Runner(std::chrono::milliseconds Timeout, size_t Workers = 1);
  ~Runner();

  /// \p MoreToCome tells that later jobs are likely to have the same preamble.
  /// Until `descriptor` is readable, call `answer` whenever `questions` is.
  llvm::Error start(const Job &J, bool MoreToCome);
  int questions() const;
  void answer(OtherFiles &Program);

  /// As for a Worker.
  int descriptor() const;
  llvm::Expected<JobResult> take();

  /// Ends the job that runs, in place of `take`.
  void cancel();

private:
  bool offer(const Job &J);
  void dismiss();

  std::chrono::milliseconds Timeout;
  unsigned DefaultMemory; ///< For a job with no limit of its own.
  std::unique_ptr<Worker> Process;
  /// To the process, if it was told to wait at a checkpoint.
  std::unique_ptr<Channel> Line;
  /// Both ends, so that the worker's end of the job does not read as a
  /// question.
  std::array<std::unique_ptr<Channel>, 2> Questions;
  bool HasAsked = false;
  Job First; ///< That the process was started for.
  bool HasAnswered = false;
  /// Of the last job that was started for one in vain.
  std::string KeyWithoutCheckpoint;
};

/// Equal for the jobs that one checkpoint is likely to serve. Empty if there
/// would be none.
std::string checkpointKey(const Job &J);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_RUNNER_H
