//===- Reason.cpp - Why something is not known ----------------------------===//

#include "launchlint/Symbolic/Reason.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace launchlint {

std::string toString(Reason Why) {
  static constexpr StringLiteral AllWords[] = {
      "",
#define REASON(Name, Words) Words,
#include "launchlint/Symbolic/Reasons.def"
  };
  auto [Before, After] = AllWords[Why.What].split("{0}");
  return (Before + Why.Subject + After +
          (Why.IsThroughKeptPointer ? " through a kept pointer" : ""))
      .str();
}

} // namespace launchlint
