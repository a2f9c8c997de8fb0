//===- Pipeline.h - The analysis behind every door --------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_PIPELINE_H
#define LAUNCHLINT_DRIVER_PIPELINE_H

#include "launchlint/Analysis/AnalysisOptions.h"
#include "launchlint/Frontend/Parse.h"
#include "launchlint/Rules/Rules.h"

namespace launchlint {

/// Everything that decides the result for one file.
struct Job {
  ParseOptions Parse;
  AnalysisOptions Analysis;
  CheckOptions Check;
};

struct JobResult {
  UnitResult Unit; ///< NOLINT comments are not yet applied.
  ParseSummary Summary;
};

/// Parses, evaluates and checks one file in this process.
llvm::Expected<JobResult> runJob(const Job &J);

/// The same with \p Parse in place of `parse`.
llvm::Expected<JobResult>
runJob(const Job &J,
       llvm::function_ref<llvm::Expected<ParseSummary>(UnitUser)> Parse);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_PIPELINE_H
