//===- Archive.h - Jobs and their results as bytes --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROCESS_ARCHIVE_H
#define LAUNCHLINT_LIB_DRIVER_PROCESS_ARCHIVE_H

#include "launchlint/Driver/Pipeline.h"

namespace launchlint {

struct Answer;

/// Equal for jobs that have equal results on equal files. It leaves out
/// Parse.CacheDirectory and Check.Resources.
std::string serialize(const Job &J);

std::string serialize(const ParseOptions &Options);
std::optional<ParseOptions> deserializeOptions(llvm::StringRef Bytes);

/// A result, or the message of an error.
std::string serialize(llvm::Expected<JobResult> Outcome);
llvm::Expected<JobResult> deserializeOutcome(llvm::StringRef Bytes);

/// The files of all the locations in \p Unit.
std::set<std::string> filesCitedBy(const UnitResult &Unit);

std::string serialize(const JobResult &Result);
std::optional<JobResult> deserializeResult(llvm::StringRef Bytes);
/// The same, and lets \p Update change each location.
std::optional<JobResult>
deserializeResult(llvm::StringRef Bytes,
                  llvm::function_ref<void(Location &)> Update);

/// For JobResult::Asked. Without positions, it outlasts a move of the code.
std::string digestOf(const Answer &A, bool WithPositions);
/// Whether \p Recorded, which digestOf gave, stands for \p Now too.
bool standsFor(llvm::StringRef Recorded, const Answer &Now);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROCESS_ARCHIVE_H
