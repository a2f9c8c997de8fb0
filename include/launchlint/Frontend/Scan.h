//===- Scan.h - Launches as the lexer finds them ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_SCAN_H
#define LAUNCHLINT_FRONTEND_SCAN_H

#include "launchlint/Support/Location.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace launchlint {

class RawTokens;

/// One branch of a preprocessor conditional.
struct ScannedBranch {
  unsigned Offset = 0;   ///< Of the `#` that opens the branch.
  std::string Directive; ///< The last one with a condition: "#ifdef GPU".
  bool IsElse = false;
};

/// A `<<<`, or a call of an API function that launches.
struct ScannedLaunch {
  Location Where;
  std::string Macro;                   ///< Whose `#define` holds it, if any.
  std::vector<ScannedBranch> Branches; ///< Around it, outermost first.
  bool IsHIP = false;                  ///< The function is one of HIP.
};

struct ScannedInclude {
  std::string Spelling; ///< Without its quotes or angle brackets.
  bool IsAngled = false;
};

struct ScanResult {
  std::vector<ScannedLaunch> Launches;
  std::vector<ScannedInclude> Includes;
  /// It takes the address of a launching function, so any call may be a launch.
  bool MayLaunchIndirectly = false;
  /// The branches that hold most of its tokens, outermost first.
  std::vector<ScannedBranch> Bulk = {};
  /// Some of its code cannot be seen, for a reason that checkSource gives.
  bool MayHideLaunches = false;
};

/// Lexes \p Text, the content of \p File, without preprocessing it, so that
/// inactive code counts too. \p File is only copied into the locations.
ScanResult scanText(llvm::StringRef File, llvm::StringRef Text);
/// The same for a text that is lexed already.
ScanResult scanTokens(llvm::StringRef File, RawTokens &Tokens);

/// Fails, naming the cause, if \p Text is UTF-16, UTF-32 or binary.
llvm::Error checkEncoding(llvm::StringRef File, llvm::StringRef Text);

/// The same, and if it is a pointer of Git LFS, has the markers of a merge
/// conflict, or ends inside a comment or a raw string.
llvm::Error checkSource(llvm::StringRef File, llvm::StringRef Text);

/// Whether \p Name is a function of the CUDA runtime or driver that launches a
/// kernel or configures a graph's kernel node.
bool isLaunchFunction(llvm::StringRef Name);
/// Whether a function \p Name would launch, if it is not defined in sight.
bool mayNameLauncher(llvm::StringRef Name);

/// Whether \p Name is one that sets an attribute of a kernel.
bool setsKernelAttribute(llvm::StringRef Name);

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_SCAN_H
