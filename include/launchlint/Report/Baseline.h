//===- Baseline.h - Findings that are known already -------------*- C++ -*-===//

#ifndef LAUNCHLINT_REPORT_BASELINE_H
#define LAUNCHLINT_REPORT_BASELINE_H

#include "launchlint/Report/Report.h"

namespace launchlint {

/// Faults as they were: by rule, file, function and the code on their line, and
/// by how soon they fail.
class Baseline {
public:
  static llvm::Expected<Baseline> read(llvm::StringRef Path);
  /// The baseline of \p Findings that belongs at \p Path.
  static Baseline of(std::vector<Finding> Findings, Sources &Files,
                     llvm::StringRef Path);
  llvm::Error write() const;

  struct Entry {
    std::string File, Function, Code, Rule, Level;
    /// Format 1 lacks these. Its entry covers every axis, however soon it
    /// fails, and the launches that share its warning.
    std::string Likelihood = "", Axis = "";
    int64_t Threshold = 0;

    bool isOfFormat1() const { return Likelihood.empty(); }
    auto key() const { return std::tie(File, Function, Code, Rule, Level); }
    bool operator<(const Entry &Other) const { return key() < Other.key(); }
  };

  /// Moves the known ones among \p Findings to \p Known, and returns the
  /// entries that match none. An entry excuses one finding, so a copy of a
  /// faulty line is new. With \p LinesMayChange, an entry that is left
  /// over covers a finding on another line of its function.
  std::vector<Entry> take(std::vector<Finding> &Findings,
                          std::vector<Finding> &Known, Sources &Files,
                          bool LinesMayChange = false) const;

  /// One that hides the same of \p Findings, as they are now. Entries that
  /// match none are kept as they are.
  Baseline upgraded(std::vector<Finding> Findings, Sources &Files) const;

private:
  std::string Path;
  std::vector<Entry> Entries;
};

} // namespace launchlint

#endif // LAUNCHLINT_REPORT_BASELINE_H
