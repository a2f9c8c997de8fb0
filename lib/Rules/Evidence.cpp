//===- Evidence.cpp - Whether someone will meet a warning -----------------===//

#include "launchlint/Rules/Evidence.h"

namespace launchlint {

Likelihood weigh(llvm::ArrayRef<Evidence> All) {
  Likelihood Least = All.empty() ? Likelihood::Possible : Likelihood::Likely;
  for (const Evidence &Each : All)
    Least = std::min(Least, Each.Says);
  return Least;
}

const char *likelihoodName(Likelihood Level) {
  static const char *const Names[] = {"unlikely", "possible", "likely"};
  return Names[unsigned(Level)];
}

const char *evidenceName(Evidence::Kind What) {
  static const char *const Names[] = {
#define EVIDENCE(Kind, Name) Name,
#include "launchlint/Rules/Evidence.def"
  };
  return Names[What];
}

} // namespace launchlint
