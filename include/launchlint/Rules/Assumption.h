//===- Assumption.h - What a project knows of its inputs --------*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_ASSUMPTION_H
#define LAUNCHLINT_RULES_ASSUMPTION_H

#include "launchlint/Support/CallPath.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <string>
#include <vector>

namespace launchlint {

/// A bound on an input, or on a product of inputs: `batch * heads <= 4096`.
struct Assumption {
  std::vector<std::string> Factors; ///< Without spaces.
  int64_t Min = INT64_MIN;
  int64_t Max = INT64_MAX;

  std::string Function = ""; ///< To which it is limited, if it is.
  std::string Text = "";     ///< As the user wrote it.
  Location Where = {};       ///< Of its comment, if it is one.

  /// \p Text may begin with a function's name and a colon.
  static llvm::Expected<Assumption> parse(llvm::StringRef Text);
  static llvm::Expected<Assumption> parse(const AssumeComment &Comment);

  /// Fails, naming them, if no sizes meet some of \p All together.
  static llvm::Error checkConsistent(llvm::ArrayRef<Assumption> All);

  bool holdsIn(llvm::StringRef Function) const;
  /// Tells it from all others.
  std::string key() const;

  /// Whether \p Factor speaks of \p Input. `rows` speaks of `m.rows` too.
  static bool names(llvm::StringRef Factor, llvm::StringRef Input);
};

} // namespace launchlint

#endif // LAUNCHLINT_RULES_ASSUMPTION_H
