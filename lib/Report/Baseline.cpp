//===- Baseline.cpp - Findings that are known already ---------------------===//

#include "launchlint/Report/Baseline.h"
#include "Fingerprint.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include <filesystem>
#include <set>

using namespace llvm;

namespace launchlint {

constexpr StringLiteral VersionKey = "launchlintBaseline";
constexpr int64_t FormatVersion = 1;

static json::Value toJSON(const Baseline::Entry &E) {
  return json::Object{{"file", E.File},
                      {"function", E.Function},
                      {"code", E.Code},
                      {"rule", E.Rule},
                      {"severity", E.Level}};
}

static bool fromJSON(const json::Value &V, Baseline::Entry &E, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("file", E.File) && O.map("function", E.Function) &&
         O.map("code", E.Code) && O.map("rule", E.Rule) &&
         O.map("severity", E.Level);
}

/// Paths start at the file's repository, or else at the baseline, so that they
/// hold in any checkout and from any working directory.
static Baseline::Entry entryFor(const Finding &F, StringRef BaselinePath,
                                Sources &Files) {
  std::string Base =
      repositoryOf(F.Where.File)
          .value_or(
              realPath(joinPath(sys::path::parent_path(BaselinePath), ".")));
  auto File = std::filesystem::path(F.Where.File).lexically_relative(Base);
  return {toUTF8(File.string()), toUTF8(F.Function), codeOf(F, Files), F.Rule,
          severityName(F.Level)};
}

Error writeBaseline(StringRef Path, ArrayRef<Finding> Findings,
                    Sources &Files) {
  // A user who forgets the name gives us the first of their source files.
  if (auto Old = expectedToOptional(readFile(Path))) {
    StringRef Text = (*Old)->getBuffer();
    if (!Text.trim().empty() && !Text.contains(VersionKey))
      return createStringError("'" + Path + "' exists and is no baseline");
  }

  std::vector<Baseline::Entry> Entries;
  // An entry covers all the axes of its launch.
  for (const Finding &F : Findings)
    if (!F.IsFurtherAxis)
      Entries.push_back(entryFor(F, Path, Files));
  sort(Entries);

  json::Value Document =
      json::Object{{VersionKey, FormatVersion}, {"findings", Entries}};
  return replaceFile(realPath(Path), formatv("{0:2}\n", Document).str());
}

Expected<Baseline> Baseline::read(StringRef Path) {
  auto Buffer = readFile(Path);
  if (!Buffer)
    return Buffer.takeError();
  auto Reject = [&](const Twine &Why) {
    return createStringError("cannot use the baseline '" + Path + "': " + Why);
  };

  StringRef Text = (*Buffer)->getBuffer();
  Text.consume_front(ByteOrderMark);
  Expected<json::Value> Document = json::parse(Text);
  if (!Document)
    return Reject(toString(Document.takeError()));

  json::Path::Root Root("the file");
  json::ObjectMapper O(*Document, Root);
  int64_t Version = 0;
  if (!O || !O.map(VersionKey, Version))
    return Reject("it was not written by --write-baseline");
  if (Version != FormatVersion)
    return Reject("it has version " + Twine(Version) +
                  ", and this launchlint reads version " +
                  Twine(FormatVersion));

  Baseline Result;
  Result.Path = Path;
  if (!O.map("findings", Result.Entries))
    return Reject(toString(Root.getError()));
  return Result;
}

void Baseline::apply(Report &R, Sources &Files) const {
  const std::multiset<Entry> All(Entries.begin(), Entries.end());
  std::multiset<Entry> Unused = All;
  std::vector<Finding> New;
  for (Finding &F : R.Findings) {
    // An entry for a wrapper covers each caller that its finding has moved to.
    auto WasThere = [&](const Note &Place) {
      Finding Old = F;
      Old.Where = Place.Where;
      Old.Function = Place.Message;
      return All.count(entryFor(Old, Path, Files));
    };
    Entry Own = entryFor(F, Path, Files);
    bool Known =
        (F.IsFurtherAxis ? All.count(Own) : !Unused.extract(Own).empty()) ||
        any_of(F.Formerly, WasThere);
    (Known ? R.Baselined : New).push_back(std::move(F));
  }
  R.Findings = std::move(New);
}

} // namespace launchlint
