//===- AnalysisOptions.h - What settings can add ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_ANALYSIS_ANALYSISOPTIONS_H
#define LAUNCHLINT_ANALYSIS_ANALYSISOPTIONS_H

#include <string>
#include <vector>

namespace launchlint {

/// Globs of unqualified names, on top of the built-in ones.
struct AnalysisOptions {
  /// Functions and members out of sight whose result is a size from outside.
  std::vector<std::string> SizeGetters;
  /// Unresolved calls that return only if their first argument is true.
  std::vector<std::string> CheckMacros;
  /// Whether to read how the kernels index. Only two rules need that.
  bool ReadsKernels = true;
};

} // namespace launchlint

#endif // LAUNCHLINT_ANALYSIS_ANALYSISOPTIONS_H
