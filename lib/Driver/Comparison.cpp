//===- Comparison.cpp - What is new since a revision ----------------------===//

#include "launchlint/Driver/Comparison.h"

using namespace llvm;

namespace launchlint {

using Kinship = Baseline::Kinship;

const StatementMatch &Comparison::statementsIn(StringRef File) {
  return Matches.try_emplace(File, OldFiles.text(File), NewFiles.text(File))
      .first->second;
}

Kinship Comparison::relate(const Location &Old, const Location &New) {
  if (Old.File != New.File)
    return Kinship::Unknown;
  const auto &Was = statementsIn(Old.File).oldAt(Old.Offset),
             &Is = statementsIn(New.File).newAt(New.Offset);
  if (Was.Counterpart == Is.Offset)
    return Kinship::Same;
  return Was.Counterpart || Is.Counterpart ? Kinship::Different
                                           : Kinship::Unknown;
}

/// Whether a statement went to another place along with its function.
bool Comparison::wasMoved(const Location &Old, const Location &New) {
  const auto &Was = statementsIn(Old.File).oldAt(Old.Offset),
             &Is = statementsIn(New.File).newAt(New.Offset);
  return !Was.Counterpart && !Is.Counterpart && Was.Function == Is.Function &&
         Was.Tokens == Is.Tokens;
}

/// A launch may be rewritten, split or moved into a helper. Its warning is not
/// new if an entry point had the same limit already.
static void dropKnownLimits(const Report &Old, Report &New) {
  using Key = std::tuple<std::string, std::string, std::string, std::string>;
  auto KeyOf = [](const EntryPoint &Start, const Finding &F) {
    return Key(Start.Where.File, Start.Function, F.Rule, F.Message);
  };
  std::map<Key, Likelihood> Known;
  for (const Finding &F : Old.Findings)
    for (const EntryPoint &Start : F.EntryPoints) {
      Likelihood &Most = Known[KeyOf(Start, F)];
      Most = std::max(Most, F.likelihood());
    }
  for (Finding &F : std::exchange(New.Findings, {})) {
    const bool IsKnown =
        F.Supports && F.Level == Severity::Warning &&
        any_of(F.EntryPoints, [&](const EntryPoint &Start) {
          auto It = Known.find(KeyOf(Start, F));
          return It != Known.end() && It->second >= F.likelihood();
        });
    (IsKnown ? New.Unchanged : New.Findings).push_back(std::move(F));
  }
}

void Comparison::dropUnchanged(const Report &Old, Report &New) {
  Baseline::of(Old.Findings, OldFiles, "")
      .take(New.Findings, New.Unchanged, NewFiles,
            [&](const Location &Was, const Location &Is) {
              return relate(Was, Is);
            });
  dropKnownLimits(Old, New);

  // Each old launch accounts for one new one.
  std::vector<const LaunchResult *> Free;
  append_range(Free, make_pointer_range(Old.Launches));
  for (bool Moved : {false, true})
    for (const LaunchResult &Is : New.Launches) {
      if (!New.FailsRun.count(Is.Where))
        continue;
      auto Found = find_if(Free, [&](const LaunchResult *Was) {
        return Was && Was->State == Is.State &&
               (Moved ? wasMoved(Was->Where, Is.Where)
                      : relate(Was->Where, Is.Where) == Kinship::Same);
      });
      if (Found != Free.end()) {
        *Found = nullptr;
        New.FailsRun.erase(Is.Where);
      }
    }
}

} // namespace launchlint
