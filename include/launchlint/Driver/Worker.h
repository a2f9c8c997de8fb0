//===- Worker.h - A job in a process of its own -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_WORKER_H
#define LAUNCHLINT_DRIVER_WORKER_H

#include "launchlint/Driver/Pipeline.h"
#include <chrono>
#include <memory>

namespace launchlint {

constexpr std::chrono::seconds DefaultTimeout(120);

/// What ends a worker before its job is done. Zero stands for no limit.
struct WorkerLimits {
  std::chrono::milliseconds Time;
  unsigned Memory; ///< See MemoryLimit.h.
};

/// Runs a job in a forked process, so that a crash or a hang costs only that
/// job. Start it from a process whose other threads, if any, only do I/O.
class Worker {
public:
  /// Clang and the evaluator both recurse along the code that they read.
  static constexpr unsigned StackBytes = 64 << 20;

  using Task = llvm::function_ref<llvm::Expected<JobResult>()>;

  static llvm::Expected<std::unique_ptr<Worker>> start(Task Work,
                                                       WorkerLimits Limits);

  /// For a worker to call on itself, before it waits for something else.
  static void stopTimer();

  /// Ends the process if it still runs.
  ~Worker();

  /// Becomes readable for `poll` when take would no longer wait long.
  int descriptor() const { return Pipe; }

  /// Waits for the result. The error of a crash or a limit names the cause.
  /// Call it once.
  llvm::Expected<JobResult> take();

private:
  Worker(int Process, int Pipe, WorkerLimits Limits)
      : Process(Process), Pipe(Pipe), Limits(Limits) {}

  int Process;
  int Pipe;
  WorkerLimits Limits;
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_WORKER_H
