//===- Pool.h - Runs many jobs side by side ---------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROCESS_POOL_H
#define LAUNCHLINT_LIB_DRIVER_PROCESS_POOL_H

#include "launchlint/Driver/Pipeline.h"
#include <atomic>
#include <chrono>

namespace launchlint {

struct PoolOptions {
  size_t Width; ///< The most jobs that run at once.
  std::chrono::milliseconds Timeout;
  // These are given the index of a job.
  llvm::function_ref<void(size_t)> Started;
  llvm::function_ref<void(size_t, llvm::Expected<JobResult>)> Finished;
  /// Answers the jobs' questions. May be null.
  OtherFiles *Program = nullptr;
  /// Once this is set the jobs are dropped, without a word. May be null.
  const std::atomic<bool> *Abandon = nullptr;
};

/// Runs each of \p Jobs in a process of its own, in an order that suits them.
void runInParallel(llvm::ArrayRef<const Job *> Jobs, PoolOptions Options);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROCESS_POOL_H
