//===- Pool.h - Runs many jobs side by side ---------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROCESS_POOL_H
#define LAUNCHLINT_LIB_DRIVER_PROCESS_POOL_H

#include "launchlint/Driver/Runner.h"
#include <atomic>
#include <chrono>
#include <deque>
#include <poll.h>

namespace launchlint {

struct PoolOptions {
  size_t Width; ///< How many jobs are kept at work.
  std::chrono::milliseconds Timeout;
  // These are given the index of a job.
  llvm::function_ref<void(size_t)> Started;
  llvm::function_ref<void(size_t, llvm::Expected<JobResult>)> Finished;
  OtherFiles *Program; ///< Answers the jobs' questions.
  /// Once this is set the jobs are dropped, without a word. May be null.
  const std::atomic<bool> *Abandon = nullptr;
};

/// Runs each job in a process of its own, in an order that suits them.
class Pool {
public:
  /// \p Outer, if not null, is the pool whose job waits for these. It goes on
  /// with its other jobs, on the cores that these leave free.
  Pool(llvm::ArrayRef<const Job *> Jobs, PoolOptions Options, Pool *Outer);

  /// Starts the first jobs, for a caller with something to do before `run`.
  void start();
  void run();

private:
  struct Task {
    const Job *What;
    size_t Index;
    size_t Followers; ///< The jobs to come that begin as this one does.
  };

  struct Lane {
    explicit Lane(const PoolOptions &Options)
        : Process(Options.Timeout, Options.Width) {}

    Runner Process;
    std::optional<size_t> Running; ///< The index of its job.
    bool AwaitsAnswer = false;
  };

  bool isAbandoned() const { return Options.Abandon && *Options.Abandon; }
  bool hasRunning() const;
  size_t atWork() const;
  llvm::Error startUpTo(size_t Width);
  void retryAlone();
  void watch(std::vector<pollfd> &Pipes) const;
  void collect(llvm::ArrayRef<pollfd> Pipes);
  void finishSome();

  PoolOptions Options;
  Pool *Outer;
  /// A lane that awaits an answer frees a core, but holds its memory and pipes.
  size_t MaxLanes = Options.Width + std::min<size_t>(2 * Options.Width, 8);
  std::deque<Task> Queue;
  std::deque<Lane> Lanes;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROCESS_POOL_H
