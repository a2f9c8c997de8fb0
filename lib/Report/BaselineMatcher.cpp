//===- BaselineMatcher.cpp - Which findings a baseline covers -------------===//

#include "BaselineMatcher.h"
#include "Fingerprint.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <filesystem>
#include <set>

using namespace llvm;

namespace launchlint {

using Entry = Baseline::Entry;

/// Paths start at the file's repository, or else at the baseline, so that they
/// hold in any checkout and from any working directory.
static std::string baseOf(const Finding &F, StringRef BaselinePath) {
  return repositoryOf(F.Where.File)
      .value_or(realPath(joinPath(sys::path::parent_path(BaselinePath), ".")));
}

Entry entryFor(const Finding &F, StringRef BaselinePath, Sources &Files) {
  auto File = std::filesystem::path(F.Where.File)
                  .lexically_relative(baseOf(F, BaselinePath));
  return {
      toUTF8(File.string()), toUTF8(F.Function), codeOf(F, Files), F.Rule,
      severityName(F.Level), likelihoodName(F),  F.Axis,           F.Threshold};
}

BaselineMatcher::BaselineMatcher(ArrayRef<Entry> Entries, StringRef Path,
                                 Sources &Files)
    : Path(Path), Files(Files) {
  for (const Entry &E : Entries)
    ByRuleAndCode[{E.Rule, E.Code}].push_back({&E});
}

static bool isWorse(const Finding &F, const Entry &Old) {
  if (Old.Level == "error")
    return false;
  return F.Level == Severity::Error ||
         (!Old.isOfFormat1() &&
          ((Old.Likelihood == "unlikely" && !F.isUnlikely()) ||
           failsForMore(F, Old.Threshold)));
}

/// An entry for a wrapper covers each caller that its finding has moved to.
bool BaselineMatcher::matchFormat1(const Finding &F) {
  Finding Moved = F;
  for (size_t I = 0; I <= F.Formerly.size(); ++I) {
    if (I > 0)
      std::tie(Moved.Where, Moved.Function) =
          std::tie(F.Formerly[I - 1].Where, F.Formerly[I - 1].Message);
    const Entry Own = entryFor(Moved, Path, Files);
    const bool TakesEntry = I == 0 && !F.IsFurtherAxis;
    for (Slot &S : ByRuleAndCode[{Own.Rule, Own.Code}])
      if (S.Entry->isOfFormat1() && S.Entry->File == Own.File &&
          S.Entry->Function == Own.Function && !isWorse(F, *S.Entry) &&
          !(TakesEntry && std::exchange(S.IsTaken, true)))
        return S.IsUsed = true;
  }
  return false;
}

/// Whether the file of \p E, or the function in it, is no more.
bool BaselineMatcher::isGone(const Entry &E, StringRef Base) {
  StringRef Text = Files.text(realPath(joinPath(Base, E.File)));
  return Text.empty() || any_of(split(E.Function, "::"), [&](StringRef Name) {
           return !Name.contains(' ') &&
                  !Regex("(^|[^A-Za-z0-9_])" + Regex::escape(Name) +
                         "[^A-Za-z0-9_]")
                       .match(Text);
         });
}

/// The free entry that fits \p F most closely, or null.
BaselineMatcher::Slot *BaselineMatcher::findSlot(const Finding &F, bool Renamed,
                                                 bool MayBeWorse) {
  const Entry Own = entryFor(F, Path, Files);
  auto Distance = [&](const Slot *S) {
    return std::pair(
        S->Entry->Likelihood != Own.Likelihood,
        std::abs(double(S->Entry->Threshold) - double(Own.Threshold)));
  };
  Slot *Best = nullptr;
  for (Slot &S : ByRuleAndCode[{Own.Rule, Own.Code}]) {
    const Entry &E = *S.Entry;
    if (!S.IsTaken && !E.isOfFormat1() && E.Axis == Own.Axis &&
        (MayBeWorse || !isWorse(F, E)) &&
        (Renamed ? isGone(E, baseOf(F, Path))
                 : E.File == Own.File && E.Function == Own.Function) &&
        (!Best || Distance(&S) < Distance(Best)))
      Best = &S;
  }
  if (Best)
    Best->IsTaken = Best->IsUsed = true;
  return Best;
}

/// Takes a free entry for the same fault on any line of the same function.
bool BaselineMatcher::matchEdited(const Finding &F) {
  const Entry Own = entryFor(F, Path, Files);
  for (std::vector<Slot> &Slots : make_second_range(ByRuleAndCode))
    for (Slot &S : Slots)
      if (const Entry &E = *S.Entry;
          !S.IsUsed && !isWorse(F, E) &&
          std::tie(E.File, E.Function, E.Rule, E.Axis) ==
              std::tie(Own.File, Own.Function, Own.Rule, Own.Axis))
        return S.IsTaken = S.IsUsed = true;
  return false;
}

std::vector<bool> BaselineMatcher::match(MutableArrayRef<Finding> Findings,
                                         bool LinesMayChange) {
  std::vector<bool> IsKnown(Findings.size());
  std::set<std::tuple<Location, std::string, std::string>> Causes;
  for (auto [I, F] : enumerate(Findings))
    if (IsKnown[I] = matchFormat1(F); IsKnown[I] && F.Cause.isValid())
      Causes.emplace(F.Cause, F.Function, F.Message);
  for (auto [I, F] : enumerate(Findings))
    IsKnown[I] = IsKnown[I] || Causes.count({F.Cause, F.Function, F.Message});

  for (bool Renamed : {false, true})
    for (auto [I, F] : enumerate(Findings))
      IsKnown[I] = IsKnown[I] || findSlot(F, Renamed, /*MayBeWorse=*/false);
  for (auto [I, F] : enumerate(Findings))
    IsKnown[I] = IsKnown[I] || (LinesMayChange && matchEdited(F));

  for (auto [I, F] : enumerate(Findings))
    if (const Slot *S =
            IsKnown[I] ? nullptr
                       : findSlot(F, /*Renamed=*/false, /*MayBeWorse=*/true)) {
      const Entry &Old = *S->Entry;
      F.Notes.push_back(
          {F.Where, "it has become worse: it was " + Old.Likelihood +
                        (Old.Threshold ? ", with a threshold of " +
                                             withCommas(Old.Threshold)
                                       : "")});
    }
  return IsKnown;
}

std::vector<Entry> BaselineMatcher::unused() const {
  std::vector<Entry> Unused;
  for (const std::vector<Slot> &Slots : make_second_range(ByRuleAndCode))
    for (const Slot &S : Slots)
      if (!S.IsUsed)
        Unused.push_back(*S.Entry);
  sort(Unused);
  return Unused;
}

} // namespace launchlint
