//===- JobScheduler.h - Runs the jobs that the cache lacks ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROGRAM_JOBSCHEDULER_H
#define LAUNCHLINT_LIB_DRIVER_PROGRAM_JOBSCHEDULER_H

#include "launchlint/Driver/Cache.h"
#include "launchlint/Driver/ScratchDirectory.h"
#include "launchlint/Driver/WholeProgram.h"

namespace launchlint {

class Pool;

/// Takes the result of each job from the cache, or else has a worker make it.
class JobScheduler {
public:
  using Texts = std::map<std::string, std::string>;
  using Outcome = WholeProgram::Outcome;

  /// \p Program answers the jobs' questions, and may run further jobs for that.
  /// \p Entries may be null.
  JobScheduler(Project &P, const ProgramOptions &Options, OtherFiles &Program,
               const DiskCache *Entries);
  ~JobScheduler();

  /// If any job needs a worker, \p Meanwhile is called while the first ones
  /// run.
  std::vector<Outcome> run(std::vector<Job> Jobs,
                           llvm::function_ref<void()> Meanwhile = {});

private:
  Texts buffersRead(const Job &J, const JobResult &Result);
  std::optional<JobResult> lookUp(const Job &J);
  void dropStale(llvm::ArrayRef<Job> Jobs,
                 llvm::MutableArrayRef<Outcome> Cached);

  Project &P;
  const ProgramOptions &Options;
  OtherFiles &Program;
  const DiskCache *Entries;
  std::optional<ResultCache> Cache;
  /// Without a cache, the workers can still share precompiled headers.
  std::optional<ScratchDirectory> Scratch;
  /// A question of one of its jobs can start another pool, for summaries.
  Pool *Active = nullptr;
  size_t Done = 0, Total = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROGRAM_JOBSCHEDULER_H
