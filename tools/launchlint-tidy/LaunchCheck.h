//===- LaunchCheck.h - The rules as clang-tidy checks -----------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_LAUNCHLINT_TIDY_LAUNCHCHECK_H
#define LAUNCHLINT_TOOLS_LAUNCHLINT_TIDY_LAUNCHCHECK_H

#include "clang-tidy/ClangTidyCheck.h"
#include "launchlint/Rules/Finding.h"
#include "llvm/Support/Error.h"
#include <set>

namespace launchlint {

/// Each `cuda-launch-*` check is one of these. The first that is enabled runs
/// the analysis and reports under the names of all.
///
/// clang-tidy's AST is of no use, being the device pass, so the text is parsed
/// again and findings are mapped back by file and offset.
class LaunchCheck : public clang::tidy::ClangTidyCheck {
public:
  LaunchCheck(llvm::StringRef Name, clang::tidy::ClangTidyContext *Tidy);

  void registerPPCallbacks(const clang::SourceManager &,
                           clang::Preprocessor *PP,
                           clang::Preprocessor *) override;
  void registerMatchers(clang::ast_matchers::MatchFinder *Finder) override;
  void
  check(const clang::ast_matchers::MatchFinder::MatchResult &Match) override;
  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Stored) override;

private:
  bool isFirst() const;
  llvm::Error analyze(clang::SourceManager &SM, bool MayLaunch);
  void report(const Finding &F, clang::SourceManager &SM);

  /// The last edit and the title of each fix that was reported.
  std::set<std::pair<Location, std::string>> Applied;

  llvm::StringRef Rule;
  clang::tidy::ClangTidyContext &Tidy;
};

} // namespace launchlint

#endif // LAUNCHLINT_TOOLS_LAUNCHLINT_TIDY_LAUNCHCHECK_H
