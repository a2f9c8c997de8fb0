//===- BaselineMatcher.cpp - Which findings a baseline covers -------------===//

#include "BaselineMatcher.h"
#include "Fingerprint.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <filesystem>

using namespace llvm;

namespace launchlint {

using Entry = Baseline::Entry;
using Kinship = Baseline::Kinship;
using Place = Baseline::Place;

/// Paths start at the file's repository, or else at the baseline, so that they
/// hold in any checkout and from any working directory.
static std::string baseOf(const Location &Where, StringRef BaselinePath) {
  return repositoryOf(Where.File)
      .value_or(realPath(joinPath(sys::path::parent_path(BaselinePath), ".")));
}

static Place placeOf(const Location &Where, StringRef Function,
                     std::string Code, StringRef BaselinePath) {
  auto File = std::filesystem::path(Where.File)
                  .lexically_relative(baseOf(Where, BaselinePath));
  return {toUTF8(File.string()), toUTF8(Function), std::move(Code), "", Where};
}

Entry entryFor(const Finding &F, StringRef BaselinePath, Sources &Files) {
  Entry E = {placeOf(F.Where, F.Function, codeOf(F, Files), BaselinePath),
             F.Rule,
             severityName(F.Level),
             likelihoodName(F),
             F.Axis,
             F.Threshold,
             std::nullopt};
  E.Context = contextOf(F, Files);
  if (F.Example && F.Example->Plot)
    E.Input = F.Example->Plot->Input;
  if (!F.Calls.empty())
    E.Caller = placeOf(F.Calls.back().Where, F.Calls.back().Caller,
                       codeOf(F.Calls.back(), Files), BaselinePath);
  else if (F.Level == Severity::Error)
    E.Caller.emplace();
  return E;
}

BaselineMatcher::BaselineMatcher(ArrayRef<Entry> Entries, StringRef Path,
                                 Sources &Files, Baseline::KinshipFn Relate)
    : Path(Path), Files(Files), Relate(Relate) {
  for (const Entry &E : Entries)
    slotsFor(E).push_back({&E});
}

/// An entry with no context was written when warnings were ranked otherwise, so
/// its likelihood is not compared.
static bool isMoreLikely(const Finding &F, const Entry &Old) {
  return !Old.Context.empty() &&
         (Old.Likelihood == "unlikely"
              ? !F.isUnlikely()
              : Old.Likelihood == "possible" &&
                    F.likelihood() == Likelihood::Likely);
}

static bool isWorse(const Finding &F, const Entry &Old) {
  if (Old.Level == "error")
    return false;
  return F.Level == Severity::Error ||
         (!Old.isOfFormat1() &&
          (isMoreLikely(F, Old) || failsForMore(F, Old.Threshold)));
}

static std::string describeChange(const Finding &F, const Entry &Old) {
  const std::string Worse = "it has become worse: ";
  if (!F.Supports || !Old.Threshold || !failsForMore(F, Old.Threshold))
    return Worse + "it was " + Old.Likelihood +
           (Old.Threshold ? ", with a threshold of " + withCommas(Old.Threshold)
                          : "");
  InputBound Was = *F.Supports;
  Was.Value = Old.Threshold + (Was.IsLeast ? 1 : -1);
  return Worse + "'" + Was.Input + "' was good " + toString(Was) +
         ", and is now good " + toString(*F.Supports);
}

/// An entry for a wrapper covers each caller that its finding has moved to.
BaselineMatcher::Slot *BaselineMatcher::findFormat1(const Finding &F) {
  Finding Moved = F;
  for (size_t I = 0; I <= F.Formerly.size(); ++I) {
    if (I > 0)
      std::tie(Moved.Where, Moved.Function) =
          std::tie(F.Formerly[I - 1].Where, F.Formerly[I - 1].Message);
    const Entry Own = entryFor(Moved, Path, Files);
    const bool TakesEntry = I == 0 && !F.IsFurtherAxis;
    for (Slot &S : slotsFor(Own))
      if (S.Entry->isOfFormat1() && S.Entry->key() == Own.key() &&
          !isWorse(F, *S.Entry) &&
          !(TakesEntry && std::exchange(S.IsTaken, true))) {
        S.IsUsed = true;
        return &S;
      }
  }
  return nullptr;
}

/// Whether \p New is \p Old in a file or in a function of another name. The
/// same line in code that is not otherwise the same is a coincidence.
bool BaselineMatcher::isRenamed(const Place &Old, const Place &New) {
  if ((Old.File != New.File && Old.Function != New.Function) ||
      (!Old.Context.empty() && Old.Context != New.Context))
    return false;
  StringRef Text =
      Files.text(realPath(joinPath(baseOf(New.Where, Path), Old.File)));
  return Text.empty() || any_of(split(Old.Function, "::"), [&](StringRef Name) {
           return !Name.contains(' ') &&
                  !Regex("(^|[^A-Za-z0-9_])" + Regex::escape(Name) +
                         "[^A-Za-z0-9_]")
                       .match(Text);
         });
}

bool BaselineMatcher::fits(const Place &Old, const Place &New, Change Allowed) {
  const bool IsInPlace = Old.File == New.File && Old.Function == New.Function;
  const bool HasSameCode =
      Old.Code == New.Code &&
      (IsInPlace || (Allowed >= Change::Renamed && isRenamed(Old, New)));
  if (!Relate || (!HasSameCode && !(IsInPlace && Allowed == Change::Edited)))
    return HasSameCode;
  Kinship Found = Relate(Old.Where, New.Where);
  return HasSameCode ? Found != Kinship::Different : Found == Kinship::Same;
}

static bool hasCaller(const Entry &E) {
  return E.Caller && !E.Caller->File.empty();
}

/// Whether the axis now holds another size, as after an exchange. A size that
/// was only renamed keeps its threshold.
static bool isOfAnotherInput(const Entry &Old, const Entry &New) {
  return !Old.Input.empty() && !New.Input.empty() && Old.Input != New.Input &&
         Old.Threshold != New.Threshold;
}

/// Takes the free entry that fits \p F most closely, or gives null. \p Own is
/// the entry that it would get.
BaselineMatcher::Slot *BaselineMatcher::findSlot(const Finding &F,
                                                 const Entry &Own,
                                                 Change Allowed,
                                                 bool MayBeWorse) {
  auto Distance = [&](const Slot *S) {
    return std::tuple(
        S->Entry->Likelihood != Own.Likelihood,
        hasCaller(*S->Entry) != hasCaller(Own),
        std::abs(double(S->Entry->Threshold) - double(Own.Threshold)));
  };
  Slot *Best = nullptr;
  for (Slot &S : slotsFor(Own)) {
    const Entry &E = *S.Entry;
    if (!S.IsTaken && !E.isOfFormat1() && E.Axis == Own.Axis &&
        !isOfAnotherInput(E, Own) && (MayBeWorse || !isWorse(F, E)) &&
        fits(E, Own, Allowed) &&
        (!hasCaller(E) || !hasCaller(Own) ||
         fits(*E.Caller, *Own.Caller, Allowed)) &&
        (!Best || Distance(&S) < Distance(Best)))
      Best = &S;
  }
  if (Best)
    Best->IsTaken = Best->IsUsed = true;
  return Best;
}

/// Whether \p E, which has excused a finding on the line of the secondary
/// finding \p F, covers that too.
static bool alsoCovers(const Entry &E, const Finding &F) {
  // A launch that fails without a caller fails for each.
  if (E.Caller)
    return !hasCaller(E) && E.Rule == F.Rule && E.Axis == F.Axis;
  return E.Level == "error" || F.Level != Severity::Error;
}

std::vector<bool> BaselineMatcher::match(MutableArrayRef<Finding> Findings) {
  std::vector<bool> IsKnown(Findings.size());
  std::map<std::pair<std::string, unsigned>, std::vector<const Entry *>> ByLine;
  auto Excuse = [&](size_t I, const Slot *By) {
    if (!By)
      return;
    IsKnown[I] = true;
    ByLine[{Findings[I].Where.File, Findings[I].Where.Line}].push_back(
        By->Entry);
  };

  std::map<std::tuple<Location, std::string, std::string>, const Slot *> Causes;
  for (auto [I, F] : enumerate(Findings)) {
    const Slot *By = F.IsSecondary ? nullptr : findFormat1(F);
    Excuse(I, By);
    if (By && F.Cause.isValid())
      Causes[{F.Cause, F.Function, F.Message}] = By;
  }
  std::vector<Entry> Own;
  for (auto [I, F] : enumerate(Findings)) {
    if (auto It = Causes.find({F.Cause, F.Function, F.Message});
        It != Causes.end())
      Excuse(I, It->second);
    Own.push_back(entryFor(F, Path, Files));
  }

  for (Change Allowed : {Change::None, Change::Renamed, Change::Edited})
    for (auto [I, F] : enumerate(Findings))
      if (!IsKnown[I])
        Excuse(I, findSlot(F, Own[I], Allowed, /*MayBeWorse=*/false));

  for (auto [I, F] : enumerate(Findings)) {
    if (F.IsSecondary)
      for (const Entry *E : ByLine[{F.Where.File, F.Where.Line}])
        IsKnown[I] = IsKnown[I] || alsoCovers(*E, F);
    if (const Slot *S = IsKnown[I] ? nullptr
                                   : findSlot(F, Own[I], Change::Edited,
                                              /*MayBeWorse=*/true))
      F.Notes.push_back({F.Where, describeChange(F, *S->Entry)});
  }
  return IsKnown;
}

std::vector<Entry> BaselineMatcher::unused() const {
  std::vector<Entry> Unused;
  for (const std::vector<Slot> &Alike : make_second_range(Slots))
    for (const Slot &S : Alike)
      if (!S.IsUsed)
        Unused.push_back(*S.Entry);
  sort(Unused);
  return Unused;
}

} // namespace launchlint
