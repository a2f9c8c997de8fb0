//===- Pipeline.h - The analysis behind every door --------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_PIPELINE_H
#define LAUNCHLINT_DRIVER_PIPELINE_H

#include "launchlint/Analysis/AnalysisOptions.h"
#include "launchlint/Frontend/Parse.h"
#include "launchlint/Rules/Rules.h"

namespace launchlint {

class OtherFiles;
struct Question;

/// Everything that decides the result for one file.
struct Job {
  ParseOptions Parse;
  AnalysisOptions Analysis;
  CheckOptions Check;

  enum Kind {
    CheckAlone,
    /// With the other files of its program, if the job is run with those at
    /// hand.
    CheckInProgram,
    Summarize, ///< For the checks of other files.
  } Purpose = CheckAlone;
  /// Nothing says which macros the build defines, so those that enable launches
  /// are tried too.
  bool MaySupposeMacros = false;
  /// If not empty, a forwarder is judged at its calls in these files alone.
  std::vector<std::string> Focus = {};

  /// What differs between the commands that compile one file.
  struct Build {
    std::vector<std::string> Flags, CompilerMacros;
    std::vector<const Profile *> Profiles;
    std::string Link;

    bool operator<(const Build &Other) const {
      return std::tie(Flags, CompilerMacros, Profiles, Link) <
             std::tie(Other.Flags, Other.CompilerMacros, Other.Profiles,
                      Other.Link);
    }
  };
  Build build() const {
    return {Parse.Flags, Parse.CompilerMacros, Check.Profiles, Parse.Link};
  }
  /// These are checked too. One summary stands for them all.
  std::vector<Build> OtherBuilds = {};
  /// For the worker, as in MemoryLimit.h, if the user chose one. It can end the
  /// job, but changes no result.
  std::optional<unsigned> MemoryLimit = std::nullopt;
  /// What the build has compiled the file to, if that is no older than the
  /// file.
  struct {
    std::string Path;
    int64_t Time = 0; ///< Of its last change, which ends a cached result.
  } Object = {};
};

struct JobResult {
  UnitResult Unit; ///< NOLINT comments are not yet applied.
  ParseSummary Parse;
  /// What a job that checks nothing makes: a UnitSummary or a reproducer.
  std::string Bytes = "";
  /// The bytes of each question that was asked of other files, and the digest
  /// of its answer.
  std::vector<std::pair<std::string, std::string>> Asked = {};
};

/// Those of JobResult::Asked, in its order.
std::vector<Question> questionsOf(const JobResult &Result);

/// Parses, evaluates and checks one file in this process.
llvm::Expected<JobResult> runJob(const Job &J);

/// The same with \p Parse in place of `parse`, and with \p Program, which may
/// be null, for the other files.
llvm::Expected<JobResult>
runJob(const Job &J,
       llvm::function_ref<llvm::Expected<ParseSummary>(UnitUser)> Parse,
       OtherFiles *Program);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_PIPELINE_H
