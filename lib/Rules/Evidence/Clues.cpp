//===- Clues.cpp - What a witness shows in favour of its warning ----------===//

#include "Clues.h"

using namespace llvm;

namespace launchlint {

std::vector<Evidence> findClues(const Breach &B) {
  std::vector<Evidence> Found;
#define CLUE(Kind, Name)                                                       \
  if (std::optional<Evidence> Clue = find##Kind(B))                            \
    Found.push_back(std::move(*Clue));
#include "launchlint/Rules/Evidence.def"
  return Found;
}

void addDoubt(Finding &F, std::optional<Evidence> Doubt) {
  const bool IsStated = F.has(Evidence::Assumed) || F.has(Evidence::Admitted);
  if (Doubt && !(IsStated && Doubt->What == Evidence::Role))
    F.Grounds.push_back(std::move(*Doubt));
}

} // namespace launchlint
