//===- Baseline.cpp - Findings that are known already ---------------------===//

#include "launchlint/Report/Baseline.h"
#include "BaselineMatcher.h"
#include "launchlint/Support/JSON.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

constexpr StringLiteral VersionKey = "launchlintBaseline";
constexpr int64_t FormatVersion = 2;

static json::Object fieldsOf(const Baseline::Place &At) {
  json::Object O{
      {"file", At.File}, {"function", At.Function}, {"code", At.Code}};
  if (!At.Context.empty())
    O["context"] = At.Context;
  return O;
}

static json::Value toJSON(const Baseline::Entry &E) {
  json::Object O = fieldsOf(E);
  O["rule"] = E.Rule;
  O["severity"] = E.Level;
  if (!E.isOfFormat1())
    O["likelihood"] = E.Likelihood;
  if (!E.Axis.empty())
    O["axis"] = E.Axis;
  if (E.Threshold)
    O["threshold"] = E.Threshold;
  if (E.Caller)
    O["caller"] = E.Caller->File.empty() ? json::Object() : fieldsOf(*E.Caller);
  return O;
}

static bool fromJSON(const json::Value &V, Baseline::Place &At, json::Path P) {
  json::ObjectMapper O(V, P);
  return O &&
         (V.getAsObject()->empty() ||
          (O.map("file", At.File) && O.map("function", At.Function) &&
           O.map("code", At.Code) && O.mapOptional("context", At.Context)));
}

static bool fromJSON(const json::Value &V, Baseline::Entry &E, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && fromJSON(V, static_cast<Baseline::Place &>(E), P) &&
         O.map("rule", E.Rule) && O.map("severity", E.Level) &&
         O.mapOptional("likelihood", E.Likelihood) &&
         O.mapOptional("axis", E.Axis) &&
         O.mapOptional("threshold", E.Threshold) && O.map("caller", E.Caller);
}

bool Baseline::Entry::operator<(const Entry &Other) const {
  static const Place Nowhere;
  auto Key = [](const Entry &E) {
    return std::tuple_cat(
        E.key(), std::tie(E.Rule, E.Level, E.Axis, E.Threshold, E.Likelihood),
        (E.Caller ? *E.Caller : Nowhere).key(), std::tie(E.Context));
  };
  return Key(*this) < Key(Other);
}

Baseline Baseline::of(ArrayRef<Finding> Findings, Sources &Files,
                      StringRef Path) {
  Baseline Result;
  Result.Path = Path;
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
  sort(Sorted);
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
                                            KinshipFn Relate) const {
  BaselineMatcher Matcher(Entries, Path, Files, Relate);
  std::vector<bool> IsKnown = Matcher.match(Findings);
  std::vector<Finding> New;
  for (size_t I = 0; I < Findings.size(); ++I)
    (IsKnown[I] ? Known : New).push_back(std::move(Findings[I]));
  Findings = std::move(New);
  return Matcher.unused();
}

Baseline Baseline::upgraded(std::vector<Finding> Findings,
                            Sources &Files) const {
  std::vector<Finding> Known;
  std::vector<Entry> Unused = take(Findings, Known, Files);
  Baseline Result = of(Known, Files, Path);
  append_range(Result.Entries, Unused);
  return Result;
}

} // namespace launchlint
