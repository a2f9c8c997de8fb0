//===- Amount.cpp - It takes much data, but not much memory ---------------===//

#include "Clues.h"
#include "Engine/InputRoles.h"
#include "Engine/UsualValues.h"
#include "launchlint/Policy/Conventions.h"

using namespace llvm;

namespace launchlint {

/// Anyone has an input of this size.
static constexpr Int LittleMemory = 8 << 20;

/// Whether \p S says how much data there is, and not what shape an item has.
static bool isAmount(const Term *S, const InputRole *Role, const Breach &B) {
  if (Role)
    return Role->What >= InputRole::Batch;
  if (std::optional<Measure> M = measureOf(S->Unknown->Name))
    return M->What != Measure::Rank && M->Axis == 0 &&
           !namesParameters(M->Owner);
  return any_of(namesOfInput(S, B.P.L, B.Failing), [](StringRef Name) {
    return countsItems(lastIdentifier(Name));
  });
}

static std::string inUnits(Int Bytes) {
  for (auto [Unit, Name] :
       {std::pair(1'000'000'000, " GB"), std::pair(1'000'000, " MB"),
        std::pair(1'000, " kB")})
    if (Bytes >= Unit)
      return withCommas((Bytes + Unit / 2) / Unit) + Name;
  return withCommas(Bytes) + " bytes";
}

std::optional<Evidence> findAmount(const Breach &B) {
  const bool IsCommon = B.Inputs.threshold() <= LargestCommonSize;
  // For another rule, a common size is a small one.
  if (B.isTooSmall() || B.Each.grows() || B.UsualBytes > MuchMemory ||
      (IsCommon && !hasTrait(B.Each.Rule, Rule::PerAxis)))
    return std::nullopt;
  const Int LeastBytes = dataBytes(B.P, B.Failing);
  for (const Term *S : B.Inputs.Deciding) {
    const InputRole *Role = roleOfInput(S, B.P.L, B.Failing);
    Assignment More = B.Failing;
    More[S] = 2 * More[S] + LargestCommonSize;
    if (!isAmount(S, Role, B) ||
        evaluate(B.P.Overflow.ideal(B.Each.Value), More).Lo <=
            evaluate(B.Each.Value, B.Failing).Lo)
      continue;
    if (IsCommon || (LeastBytes <= LittleMemory &&
                     !(Role && Role->What == InputRole::Batch)))
      return inFavour(Evidence::Amount,
                      "'" + S->Unknown->Name +
                          "' grows with the amount of data, and an input of " +
                          inUnits(LeastBytes) + " can fail");
  }
  return std::nullopt;
}

} // namespace launchlint
