//===- Evidence.h - Whether someone will meet a warning ---------*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_EVIDENCE_H
#define LAUNCHLINT_RULES_EVIDENCE_H

#include "launchlint/Support/Location.h"
#include "llvm/ADT/ArrayRef.h"

namespace launchlint {

/// From least to most.
enum class Likelihood {
  Unlikely, ///< The code gives a reason against it.
  Possible, ///< Nothing prevents it, and nothing shows that anyone gets there.
  Likely,   ///< There is evidence for it, and none against.
};

/// One reason to expect a warning to be met, or not to.
struct Evidence {
  enum Kind {
#define EVIDENCE(Kind, Name) Kind,
#include "launchlint/Rules/Evidence.def"
  };

  Kind What = NoInput;
  /// Likely if it speaks for the warning. Otherwise the most that it allows.
  Likelihood Says = Likelihood::Likely;
  std::string Text = "";
  Location Where = {}; ///< Invalid if it has no place of its own.

  bool isAgainst() const { return Says != Likelihood::Likely; }
};

/// The least that any of \p All allows. With no evidence, it is Possible.
Likelihood weigh(llvm::ArrayRef<Evidence> All);

/// "likely", "possible" or "unlikely".
const char *likelihoodName(Likelihood Level);

/// "not-built".
const char *evidenceName(Evidence::Kind What);

} // namespace launchlint

#endif // LAUNCHLINT_RULES_EVIDENCE_H
