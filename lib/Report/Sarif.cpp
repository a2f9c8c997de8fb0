//===- Sarif.cpp - The report for code scanning ---------------------------===//

#include "Fingerprint.h"
#include "launchlint/Report/RuleDocs.h"
#include "launchlint/Rules/Rules.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace launchlint {

constexpr StringLiteral Schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
    "sarif-schema-2.1.0.json";
constexpr StringLiteral RootId = "%SRCROOT%";

static std::string toURI(StringRef Path) {
  std::string URI = Path.starts_with("/") ? "file://" : "";
  for (char C : Path) {
    if (isAlnum(C) || StringRef("/-._~").contains(C))
      URI += C;
    else
      URI += "%" + toHex(StringRef(&C, 1));
  }
  return URI;
}

/// Braces are doubled because a single one begins a placeholder.
static Object message(StringRef Text) {
  std::string Escaped;
  for (char C : toUTF8(Text))
    Escaped.append(C == '{' || C == '}' ? 2 : 1, C);
  return Object{{"text", Escaped}};
}

static Object describe(const RuleInfo &Rule) {
  StringRef Page = rulePage(Rule.Name);
  return Object{{"id", Rule.Name},
                {"shortDescription", message(Rule.Summary)},
                {"fullDescription", message(Rule.Summary)},
                {"help", Object{{"text", Page}, {"markdown", Page}}},
                {"defaultConfiguration", Object{{"enabled", Rule.OnByDefault}}},
                {"properties", Object{{"tags", Array{"correctness", "cuda"}}}}};
}

/// The highlight under the caret, or else the caret's own character.
static Span rangeOf(const Finding &F) {
  for (const Span &Range : F.Highlights)
    if (Range.Begin == F.Where)
      return Range;
  return {F.Where, 1};
}

namespace {

class SarifBuilder {
public:
  SarifBuilder(const Report &R, Sources &Files)
      : R(R), Files(Files), Fingerprints(fingerprints(R, Files)) {}

  Object run();

private:
  Object artifact(StringRef File);
  Object region(const Span &Range);
  Object location(const Span &Range);
  Object fix(const Fix &Each);
  Object result(const Finding &F);
  Object invocation();

  const Report &R;
  Sources &Files;
  std::map<const Finding *, std::string> Fingerprints;
};

} // namespace

Object SarifBuilder::artifact(StringRef File) {
  Object Artifact{{"uri", toURI(relativeTo(File, R.Root))}};
  if (isUnder(File, R.Root))
    Artifact["uriBaseId"] = RootId;
  return Artifact;
}

Object SarifBuilder::region(const Span &Range) {
  Location End = Files.endOf(Range);
  return Object{{"startLine", Range.Begin.Line},
                {"startColumn", Files.utf16Column(Range.Begin)},
                {"endLine", End.Line},
                {"endColumn", Files.utf16Column(End)}};
}

Object SarifBuilder::location(const Span &Range) {
  return Object{{"physicalLocation",
                 Object{{"artifactLocation", artifact(Range.Begin.File)},
                        {"region", region(Range)}}}};
}

Object SarifBuilder::fix(const Fix &Each) {
  std::map<StringRef, Array> ByFile;
  for (const auto &[Range, Text] : Each.Edits)
    ByFile[Range.Begin.File].push_back(
        Object{{"deletedRegion", region(Range)},
               {"insertedContent", Object{{"text", toUTF8(Text)}}}});
  Array Changes;
  for (auto &[File, Replacements] : ByFile)
    Changes.push_back(Object{{"artifactLocation", artifact(File)},
                             {"replacements", std::move(Replacements)}});
  return Object{{"description", message(Each.Title)},
                {"artifactChanges", std::move(Changes)},
                {"properties", Object{{"certain", Each.IsApplied},
                                      {"safety", safetyName(Each.Safety)}}}};
}

Object SarifBuilder::result(const Finding &F) {
  Array Related;
  for (const Note &N : notesOf(F)) {
    Object Place = location({N.Where.isValid() ? N.Where : F.Where, 1});
    Place["id"] = Related.size();
    Place["message"] = message(N.Message);
    Related.push_back(std::move(Place));
  }

  const RuleInfo *Rule = find_if(
      allRules(), [&](const RuleInfo &Info) { return Info.Name == F.Rule; });
  Object Result{
      {"ruleId", F.Rule},
      {"ruleIndex", Rule - allRules().begin()},
      {"level", F.isPossible() ? "note" : severityName(F.Level)},
      {"message", message(F.Message)},
      {"locations", Array{location(rangeOf(F))}},
      {"relatedLocations", std::move(Related)},
      {"partialFingerprints", Object{{"launchlint/v1", Fingerprints.at(&F)}}},
      {"properties",
       Object{{"profiles", F.Profiles}, {"likelihood", likelihoodName(F)}}}};
  Array Fixes;
  for (const Fix &Each : F.Fixes)
    Fixes.push_back(fix(Each));
  if (!Fixes.empty())
    Result["fixes"] = std::move(Fixes);
  return Result;
}

Object SarifBuilder::invocation() {
  Array Notifications;
  for (const Failure &F : R.Failures)
    Notifications.push_back(Object{
        {"level", "error"},
        {"message", message(F.Message)},
        {"locations",
         Array{Object{{"physicalLocation",
                       Object{{"artifactLocation", artifact(F.File)}}}}}}});
  for (const LaunchResult &L : R.Launches)
    if (R.FailsRun.count(L.Where))
      Notifications.push_back(
          Object{{"level", "warning"},
                 {"message", message(whyItFailsRun(L))},
                 {"locations", Array{location({L.Where, 1})}}});
  return Object{{"executionSuccessful", R.Failures.empty()},
                {"toolExecutionNotifications", std::move(Notifications)}};
}

Object SarifBuilder::run() {
  Array Rules, Results;
  for (const RuleInfo &Rule : allRules())
    Rules.push_back(describe(Rule));
  for (const Finding &F : R.Findings)
    Results.push_back(result(F));

  Object Driver{{"name", "launchlint"},
                {"semanticVersion", LAUNCHLINT_VERSION},
                {"rules", std::move(Rules)}};
  return Object{
      {"tool", Object{{"driver", std::move(Driver)}}},
      {"columnKind", "utf16CodeUnits"},
      {"originalUriBaseIds",
       Object{{RootId, Object{{"uri", toURI(joinPath(R.Root, ""))}}}}},
      {"invocations", Array{invocation()}},
      {"results", std::move(Results)},
      {"properties", Object{{"profiles", R.Profiles},
                            {"rules", R.Rules},
                            {"summary", summarize(R)}}}};
}

void printSarif(const Report &R, Sources &Files, raw_ostream &OS) {
  json::OStream(OS, /*IndentSize=*/2)
      .value(Object{{"$schema", Schema},
                    {"version", "2.1.0"},
                    {"runs", Array{SarifBuilder(R, Files).run()}}});
  OS << '\n';
}

} // namespace launchlint
