//===- Registry.cpp - The list of rules -----------------------------------===//

#include "Engine/Launch.h"
#include "launchlint/Rules/Rules.h"

namespace launchlint {

llvm::ArrayRef<RuleInfo> allRules() {
  static const RuleInfo Rules[] = {
#define RULE(KIND, NAME, FUNCTION, ON, TRAITS, SUMMARY) {NAME, SUMMARY, ON},
#include "Rules.def"
  };
  return Rules;
}

bool dependsOnGPU(llvm::StringRef Name) {
  return hasTrait(Name, Rule::DependsOnGPU);
}

llvm::ArrayRef<Rule> rules() {
  static const Rule Rules[] = {
#define RULE(KIND, NAME, FUNCTION, ON, TRAITS, SUMMARY)                        \
  {NAME, TRAITS, FUNCTION},
#include "Rules.def"
  };
  return Rules;
}

bool needsKernelBodies(const CheckOptions &Options) {
  return llvm::any_of(rules(), [&](const Rule &R) {
    return R.as<KernelCheckFn>() && Options.Rules.count(R.Name);
  });
}

bool hasTrait(llvm::StringRef RuleName, Rule::Trait T) {
  return llvm::any_of(rules(), [&](const Rule &R) {
    return (R.Traits & T) && RuleName == R.Name;
  });
}

} // namespace launchlint
