//===- Assumption.h - What a project knows of its inputs --------*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_ASSUMPTION_H
#define LAUNCHLINT_RULES_ASSUMPTION_H

#include "launchlint/Support/CallPath.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace launchlint {

/// A bound on a formula of inputs, as `batch * heads <= 4096`. The relation
/// `first < last` is a bound on the difference.
struct Assumption {
  std::string Subject; ///< Without spaces.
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

  /// Whether \p Name speaks of \p Input. `rows` speaks of `m.rows` too.
  static bool names(llvm::StringRef Name, llvm::StringRef Input);

  /// The outermost step of a subject or of a part of one.
  struct Operation {
    llvm::StringRef Whole; ///< Without the parentheses around it.
    char Operator = 0;     ///< One of "+-*/%". 0 for anything else.
    llvm::StringRef Left = "", Right = "";
  };
  static Operation split(llvm::StringRef Text);
  static std::optional<int64_t> numberIn(llvm::StringRef Text);
  static std::string withoutSpaces(llvm::StringRef Text);
};

} // namespace launchlint

#endif // LAUNCHLINT_RULES_ASSUMPTION_H
