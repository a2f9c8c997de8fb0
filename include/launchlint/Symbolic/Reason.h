//===- Reason.h - Why something is not known --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_SYMBOLIC_REASON_H
#define LAUNCHLINT_SYMBOLIC_REASON_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace launchlint {

/// Why a value is opaque, or why an evaluation does not cover every run. Logic
/// tests its kind, and only a message has its words.
struct Reason {
  enum Kind : uint8_t {
    None,
#define REASON(Name, Words) Name,
#include "launchlint/Symbolic/Reasons.def"
  };

  Reason(Kind What = None, llvm::StringRef Subject = "")
      : What(What), Subject(Subject) {}

  explicit operator bool() const { return What != None; }
  bool is(Kind K) const { return What == K; }
  /// Whether it is in the run of Reasons.def that a missing header explains.
  bool isOfUnresolvedCode() const {
    return What >= Unresolved && What <= BetterOverloadMissing;
  }

  Kind What;
  /// The value was changed through a pointer that some code kept earlier.
  bool IsThroughKeptPointer = false;
  /// What the words name, such as a callee. Whoever stores a reason keeps this
  /// alive with TermFactory::save.
  llvm::StringRef Subject;
};

/// "may be set by 'resize'", or "" for None.
std::string toString(Reason Why);

} // namespace launchlint

#endif // LAUNCHLINT_SYMBOLIC_REASON_H
