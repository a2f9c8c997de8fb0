//===- Triage.cpp - What is left to show of the findings ------------------===//

#include "launchlint/Driver/Triage.h"
#include "launchlint/Frontend/Annotations.h"
#include "launchlint/Index/FileMemo.h"
#include "launchlint/Index/FileTree.h"
#include "launchlint/Report/Baseline.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

/// A comment on any line of a launch's statement stands at that launch.
void Triage::addStatementLines() {
  struct Places {
    std::vector<Location> Where;
    std::vector<Finding *> Of;
  };
  std::map<std::string, Places> ByFile;
  for (Finding &F : R.Findings)
    for (const Location &Where :
         concat<const Location>(ArrayRef(F.Where), F.Aliases)) {
      ByFile[Where.File].Where.push_back(Where);
      ByFile[Where.File].Of.push_back(&F);
    }
  for (const auto &[File, In] : ByFile)
    if (StringRef Text = Files.text(File); Text.contains("NOLINT"))
      for (const auto &[F, Lines] :
           zip(In.Of, linesOfStatements(Text, In.Where)))
        append_range(F->Aliases, Lines);
}

void Triage::applyNoLint() {
  addStatementLines();
  std::set<std::string> Seen;
  for (const Finding &F : R.Findings)
    Seen.insert(F.Where.File);
  for (const LaunchResult &L : R.Launches)
    Seen.insert(L.Where.File);
  for (const std::string &File : Seen)
    append_range(R.Notices, Comments.mistakesIn(File));
  R.NoLinted = Comments.apply(R.Findings);
}

Error Triage::applyBaselines(StringRef Root) {
  std::set<std::string> Paths = {P.overrides().Baseline};
  for (const Finding &F : R.Findings)
    Paths.insert(P.baselineAt(F.Where.File));
  if (std::string Own =
          Root.empty() ? "" : P.baselineAt(joinPath(Root, SettingsFileName));
      sys::fs::exists(Own))
    Paths.insert(Own);
  Paths.erase("");

  for (const std::string &Path : Paths) {
    Expected<Baseline> Known = Baseline::read(Path);
    if (!Known)
      return Known.takeError();
    for (const Baseline::Entry &E : Known->take(R.Findings, R.Baselined, Files))
      if (!Root.empty() && is_contained(R.Rules, E.Rule))
        R.Notices.push_back({{},
                             "the baseline's entry for " + E.Rule + " in '" +
                                 E.Function + "' of " + E.File +
                                 " matches no finding"});
  }
  return Error::success();
}

void Triage::noticeIfUnused(const Assumption &A) {
  if (!binary_search(R.UsedAssumptions, A.key()) &&
      Noticed.insert(A.key()).second)
    R.Notices.push_back({A.Where, "the assumption '" + A.Text +
                                      "' matches no input of a launch"});
}

void Triage::noticeUnused(StringRef Root, StringRef CacheDirectory) {
  auto Check = [&](const Assumption &A) { noticeIfUnused(A); };
  for_each(P.overrides().Assumptions, Check);
  if (Root.empty())
    return;

  std::optional<DiskCache> Cache;
  FileMemo<bool> Annotated(
      CacheDirectory.empty() ? nullptr : &Cache.emplace(CacheDirectory),
      "annotated", Root);
  for (const std::string &File : P.disk().sourcesUnder(Root).Files) {
    if (P.isLeftOut(File))
      continue;
    for_each(cantFail(P.settingsIn(sys::path::parent_path(File))).Assumptions,
             Check);
    const bool *HasComments = Annotated.get(File, [&](StringRef Text) {
      return Text.contains("NOLINT") || !findAssumeComments(File, Text).empty();
    });
    if (!HasComments || !*HasComments)
      continue;
    append_range(R.Notices, Comments.unusedIn(File, R.Rules));
    for (const AssumeComment &Comment :
         findAssumeComments(File, Files.text(File)))
      if (Expected<Assumption> A = Assumption::parse(Comment))
        Check(*A);
      else
        R.Notices.push_back({{}, toString(A.takeError())});
  }
}

void Triage::finish() {
  for (std::vector<Finding> *List :
       {&R.Findings, &R.NoLinted, &R.Baselined, &R.Unchanged}) {
    dropSecondary(*List);
    mergeAlike(*List);
    for (Finding &F : *List)
      P.chooseFix(F);
  }
  for (Finding &F : std::exchange(R.Findings, {}))
    (F.isUnlikely() && !P.showsUnlikelyAt(F.Where.File) ? R.Unlikely
                                                        : R.Findings)
        .push_back(std::move(F));
}

Error Triage::run() {
  applyNoLint();
  if (Error E = applyBaselines())
    return E;
  finish();
  return Error::success();
}

} // namespace launchlint
