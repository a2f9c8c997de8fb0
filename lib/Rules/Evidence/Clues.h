//===- Clues.h - What a witness shows in favour of its warning --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_EVIDENCE_CLUES_H
#define LAUNCHLINT_LIB_RULES_EVIDENCE_CLUES_H

#include "Engine/Blame.h"
#include "launchlint/Rules/Evidence.h"

namespace launchlint {

/// Few people have an input of more bytes than this.
constexpr Int MuchMemory = 10'000'000'000;

/// A limit, and the least inputs that break it.
struct Breach {
  Problem &P;
  const Limit &Each;
  const Assignment &Failing;
  const Blame &Inputs;
  /// Of the data, if the other inputs have their usual values.
  Int UsualBytes;

  bool isTooSmall() const { return hasTrait(Each.Rule, Rule::TooSmall); }
  /// The input that decides, in quotes.
  std::string name() const { return "'" + Inputs.Main->Unknown->Name + "'"; }
};

/// An input up to this is one that people have: a long context, a large batch.
constexpr Int LargestCommonSize = 1 << 17;

/// A piece of evidence for a warning.
inline Evidence inFavour(Evidence::Kind What, std::string Text,
                         Location Where = {}) {
  return {What, Likelihood::Likely, std::move(Text), std::move(Where)};
}

#define CLUE(Kind, Name) std::optional<Evidence> find##Kind(const Breach &B);
#include "launchlint/Rules/Evidence.def"

/// All that those find.
std::vector<Evidence> findClues(const Breach &B);

/// Adds \p Doubt to the evidence of \p F, unless it goes by a name and the code
/// or the user says otherwise.
void addDoubt(Finding &F, std::optional<Evidence> Doubt);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_EVIDENCE_CLUES_H
