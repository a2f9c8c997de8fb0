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
  static Baseline of(llvm::ArrayRef<Finding> Findings, Sources &Files,
                     llvm::StringRef Path);
  llvm::Error write() const;

  /// A line of code, in terms that outlive edits around it.
  struct Place {
    std::string File, Function, Code;
    /// A digest of the lines that lead up to it. Older baselines have none.
    std::string Context = "";
    Location Where = {}; ///< Invalid in a baseline that was read.

    auto key() const { return std::tie(File, Function, Code); }
  };

  struct Entry : Place {
    std::string Rule, Level;
    /// Format 1 lacks these. Its entry covers every axis, however soon it
    /// fails, and the launches that share its warning.
    std::string Likelihood, Axis;
    int64_t Threshold = 0;
    /// The last of an error's Finding::Calls, or an empty place if it has none.
    /// An entry without this covers the secondary findings of its line too.
    std::optional<Place> Caller;
    /// The input that the threshold is of. It is not stored in a file.
    std::string Input = "";

    bool isOfFormat1() const { return Likelihood.empty(); }
    bool operator<(const Entry &Other) const;
  };

  /// How an old place and a new one are related, when both texts are at hand.
  enum class Kinship {
    Same,      ///< One statement, which may have been edited.
    Different, ///< One of them is another statement in the other text.
    Unknown,
  };
  using KinshipFn =
      llvm::function_ref<Kinship(const Location &Old, const Location &New)>;

  /// Moves the known ones among \p Findings to \p Known, and returns the
  /// entries that match none. An entry excuses one finding, so a copy of a
  /// faulty line is new. With \p Relate, it follows its statement through
  /// edits.
  std::vector<Entry> take(std::vector<Finding> &Findings,
                          std::vector<Finding> &Known, Sources &Files,
                          KinshipFn Relate = nullptr) const;

  /// One that hides the same of \p Findings, as they are now. Entries that
  /// match none are kept as they are.
  Baseline upgraded(std::vector<Finding> Findings, Sources &Files) const;

private:
  std::string Path;
  std::vector<Entry> Entries;
};

} // namespace launchlint

#endif // LAUNCHLINT_REPORT_BASELINE_H
