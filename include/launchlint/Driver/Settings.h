//===- Settings.h - What a user can choose ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_SETTINGS_H
#define LAUNCHLINT_DRIVER_SETTINGS_H

#include "launchlint/Analysis/AnalysisOptions.h"
#include "launchlint/Rules/Rules.h"
#include "llvm/Support/Error.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace launchlint {

/// The least that makes the exit status 1. Each includes those before it.
enum class FailOn { Error, Likely, Possible, Warning, Unanalyzed, Undecided };

/// One layer of choices: a `.launchlint.yaml`, or the options of a door, which
/// are laid over it. What is empty was not chosen.
struct Settings {
  /// Against which the relative paths below resolve. Empty for the working
  /// directory.
  std::string Directory;

  std::vector<std::string> Profiles; ///< For findProfile, or "native".
  std::map<std::string, bool> Rules; ///< Those switched on or off.
  std::vector<std::string> Flags;    ///< In nvcc's spelling or in Clang's.
  std::vector<std::string> Excludes; ///< Patterns as in `.gitignore`.
  std::vector<Assumption> Assumptions;
  AnalysisOptions Analysis;
  std::string BuildDirectory; ///< Holds `compile_commands.json`, or is it.
  std::string CudaPath;
  std::string ResourceUsage; ///< The path of a ptxas log.
  std::string Baseline;
  std::optional<int64_t> SMCount;
  std::optional<FailOn> Threshold;
  std::optional<bool> SingleFile = std::nullopt;
  std::optional<bool> ShowUnlikely = std::nullopt;
  std::optional<bool> UnsafeFixes;
  std::vector<std::string> Models = {}; ///< The paths of model headers.
  std::optional<unsigned> MemoryLimit;  ///< See MemoryLimit.h.
  std::vector<std::string> Traces = {}; ///< The paths of recorded traces.

  // These check a user's text. Lists are separated by commas.

  llvm::Error addProfiles(llvm::StringRef List);
  /// "all" stands for each rule that is not named by itself.
  llvm::Error switchRules(llvm::StringRef List, bool On);
  llvm::Error addAssumption(llvm::StringRef Text);
  llvm::Error setSMCount(llvm::StringRef Text);
  llvm::Error setMemoryLimit(llvm::StringRef Text);
  llvm::Error setThreshold(llvm::StringRef Text);

  /// Makes \p Path, one of the above, absolute.
  std::string resolve(llvm::StringRef Path) const;
};

/// \p Name may begin with "cuda-launch-".
llvm::Expected<const RuleInfo &> findRule(llvm::StringRef Name);

/// Splits \p Command at its spaces, with quotes as in a shell.
std::vector<std::string> splitWords(llvm::StringRef Command);

constexpr llvm::StringLiteral SettingsFileName = ".launchlint.yaml";
constexpr llvm::StringLiteral ShortSettingsFileName = ".launchlint.yml";

bool isSettingsFile(llvm::StringRef Path);

/// Reads \p Text, the content of the settings file at \p Path. An error names
/// the file and the line.
llvm::Expected<Settings> parseSettings(llvm::StringRef Text,
                                       llvm::StringRef Path);

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_SETTINGS_H
