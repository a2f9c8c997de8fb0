//===- NoLint.h - Suppression by comments -----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_REPORT_NOLINT_H
#define LAUNCHLINT_REPORT_NOLINT_H

#include "launchlint/Report/Sources.h"
#include "launchlint/Rules/Finding.h"

namespace launchlint {

/// What clang-tidy puts before the name of each rule.
constexpr llvm::StringLiteral CheckPrefix = "cuda-launch-";

/// The NOLINT comments of the files that it is asked about.
class NoLintComments {
public:
  explicit NoLintComments(Sources &Files) : Files(Files) {}

  /// Moves out of \p Findings, and returns, each one that a NOLINT,
  /// NOLINTNEXTLINE or NOLINTBEGIN comment covers at its place or at an alias.
  std::vector<Finding> apply(std::vector<Finding> &Findings);
  /// The comments in \p File that cannot do what they seem meant to.
  std::vector<Note> mistakesIn(llvm::StringRef File);
  /// Those that name one of \p Rules, or none that exists, and have covered no
  /// finding.
  std::vector<Note> unusedIn(llvm::StringRef File,
                             llvm::ArrayRef<std::string> Rules);

private:
  struct Comment {
    size_t Offset;
    size_t Begin, End; ///< Of the bytes that it covers.
    std::vector<std::string> Globs;
    llvm::StringRef Mistake = "";
    bool IsUsed = false;

    bool names(llvm::StringRef Rule) const;
  };

  std::vector<Comment> &commentsIn(llvm::StringRef File);

  Sources &Files;
  llvm::StringMap<std::vector<Comment>> ByFile;
};

} // namespace launchlint

#endif // LAUNCHLINT_REPORT_NOLINT_H
