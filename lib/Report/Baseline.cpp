//===- Baseline.cpp - Findings that are known already ---------------------===//

#include "launchlint/Report/Baseline.h"
#include "BaselineMatcher.h"
#include "launchlint/Support/JSON.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

constexpr StringLiteral VersionKey = "launchlintBaseline";
constexpr int64_t FormatVersion = 2;

static json::Value toJSON(const Baseline::Entry &E) {
  json::Object O{{"file", E.File},
                 {"function", E.Function},
                 {"code", E.Code},
                 {"rule", E.Rule},
                 {"severity", E.Level}};
  if (!E.isOfFormat1())
    O["likelihood"] = E.Likelihood;
  if (!E.Axis.empty())
    O["axis"] = E.Axis;
  if (E.Threshold)
    O["threshold"] = E.Threshold;
  return O;
}

static bool fromJSON(const json::Value &V, Baseline::Entry &E, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("file", E.File) && O.map("function", E.Function) &&
         O.map("code", E.Code) && O.map("rule", E.Rule) &&
         O.map("severity", E.Level) &&
         O.mapOptional("likelihood", E.Likelihood) &&
         O.mapOptional("axis", E.Axis) &&
         O.mapOptional("threshold", E.Threshold);
}

Baseline Baseline::of(std::vector<Finding> Findings, Sources &Files,
                      StringRef Path) {
  Baseline Result;
  Result.Path = Path;
  separateAlike(Findings);
  for (const Finding &F : Findings)
    Result.Entries.push_back(entryFor(F, Path, Files));
  return Result;
}

Error Baseline::write() const {
  // A user who forgets the name gives us the first of their source files.
  if (auto Old = expectedToOptional(readFile(Path))) {
    StringRef Text = (*Old)->getBuffer();
    if (!Text.trim().empty() && !Text.contains(VersionKey))
      return createStringError("'" + Path + "' exists and is no baseline");
  }
  std::vector<Entry> Sorted = Entries;
  sort(Sorted, [](const Entry &A, const Entry &B) {
    return std::tie(A, A.Axis, A.Threshold, A.Likelihood) <
           std::tie(B, B.Axis, B.Threshold, B.Likelihood);
  });
  json::Value Document =
      json::Object{{VersionKey, FormatVersion}, {"findings", Sorted}};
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
  Expected<json::Value> Document = parseJSON(Text);
  if (!Document)
    return Reject(toString(Document.takeError()));

  json::Path::Root Root("the file");
  json::ObjectMapper O(*Document, Root);
  int64_t Version = 0;
  if (!O || !O.map(VersionKey, Version))
    return Reject("it was not written by --write-baseline");
  if (Version < 1 || Version > FormatVersion)
    return Reject("it has version " + Twine(Version) +
                  ", and this launchlint reads up to version " +
                  Twine(FormatVersion));

  Baseline Result;
  Result.Path = Path;
  if (!O.map("findings", Result.Entries))
    return Reject(toString(Root.getError()));
  return Result;
}

std::vector<Baseline::Entry> Baseline::take(std::vector<Finding> &Findings,
                                            std::vector<Finding> &Known,
                                            Sources &Files,
                                            bool LinesMayChange) const {
  separateAlike(Findings);
  BaselineMatcher Matcher(Entries, Path, Files);
  std::vector<bool> IsKnown = Matcher.match(Findings, LinesMayChange);
  std::vector<Finding> New, Old;
  for (size_t I = 0; I < Findings.size(); ++I)
    (IsKnown[I] ? Old : New).push_back(std::move(Findings[I]));
  mergeAlike(New);
  mergeAlike(Old);
  Findings = std::move(New);
  append_range(Known, Old);
  return Matcher.unused();
}

Baseline Baseline::upgraded(std::vector<Finding> Findings,
                            Sources &Files) const {
  std::vector<Finding> Known;
  std::vector<Entry> Unused = take(Findings, Known, Files);
  Baseline Result = of(std::move(Known), Files, Path);
  append_range(Result.Entries, Unused);
  return Result;
}

} // namespace launchlint
