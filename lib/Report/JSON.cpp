//===- JSON.cpp - The report for programs ---------------------------------===//

#include "llvm/Support/JSON.h"
#include "Causes.h"
#include "Fingerprint.h"
#include "launchlint/Report/Report.h"

using namespace llvm;

namespace launchlint {
namespace {

constexpr int FormatVersion = 1;

class JSONPrinter {
public:
  JSONPrinter(const Report &R, raw_ostream &OS)
      : R(R), J(OS, /*IndentSize=*/2) {}

  void printReport(Sources &Files);
  void printLimits();

private:
  void put(StringRef Key, StringRef Text) { J.attribute(Key, toUTF8(Text)); }
  void put(StringRef Key, int64_t Number) { J.attribute(Key, Number); }
  void put(StringRef Key, const Extent &E) {
    J.attributeBegin(Key);
    J.rawValue(formatv("[{0}, {1}, {2}]", E[0], E[1], E[2]).str());
    J.attributeEnd();
  }
  template <typename T> void put(StringRef Key, const std::optional<T> &Value) {
    if (Value)
      put(Key, *Value);
  }
  void putUnlessEmpty(StringRef Key, StringRef Text) {
    if (!Text.empty())
      put(Key, Text);
  }
  /// An array with an object for each of \p Items, which \p Fill fills.
  template <typename T, typename Fn>
  void putEach(StringRef Key, const std::vector<T> &Items, Fn Fill) {
    J.attributeArray(Key, [&] {
      for (const T &Item : Items)
        J.object([&] { Fill(Item); });
    });
  }

  void putPlace(const Location &Where);
  void putHead();
  void putFailures();
  void putEntryPoint(const EntryPoint &Start);
  void putBound(const InputBound &Bound);
  void putSample(const Sample &S);
  void putWitness(const Witness &W);
  void putFix(const Fix &Each);
  void putFinding(const Finding &F);
  void putSeen(const RecordedLaunches &Seen);
  void putLaunch(const LaunchResult &L);
  void putSuppressed(ArrayRef<Finding> Findings, StringRef By);

  const Report &R;
  std::map<const Finding *, std::string> Fingerprints;
  /// The first finding of each one's item.
  std::map<const Finding *, const Finding *> Leaders;
  json::OStream J;
};

} // namespace

void JSONPrinter::putPlace(const Location &Where) {
  put("file", R.shortPath(Where.File));
  put("line", Where.Line);
  put("column", Where.Column);
}

void JSONPrinter::putHead() {
  put("version", FormatVersion);
  J.attributeObject("tool", [&] {
    put("name", "launchlint");
    put("version", LAUNCHLINT_VERSION);
  });
  J.attribute("rules", R.Rules);
  J.attribute("profiles", R.Profiles);
}

void JSONPrinter::putFailures() {
  putEach("failures", R.Failures, [&](const Failure &F) {
    put("file", R.shortPath(F.File));
    put("message", F.Message);
  });
}

void JSONPrinter::putEntryPoint(const EntryPoint &Start) {
  put("function", Start.Function);
  putPlace(Start.Where);
  putUnlessEmpty("python", Start.PythonName);
}

void JSONPrinter::putBound(const InputBound &Bound) {
  put("input", Bound.Input);
  put(Bound.IsLeast ? "least" : "most", Bound.Value);
  putUnlessEmpty("given", Bound.Given);
}

void JSONPrinter::putSample(const Sample &S) {
  J.attributeObject("inputs", [&] {
    for (const auto &[Name, Value] : S.Inputs)
      put(toUTF8(Name), Value);
  });
  put("grid", S.Grid);
  put("block", S.Block);
  put("sharedBytes", S.SharedBytes);
  put("cluster", S.Cluster);
  put("sharedOptIn", S.SharedOptIn);
  J.attribute("nonPortableCluster", S.NonPortableCluster);
}

void JSONPrinter::putWitness(const Witness &W) {
  putSample(W.Launch);
  J.attribute("refused", W.Refused);
  J.attribute("optInRequest", W.OptInRequest);
  J.attribute("cooperative", W.Cooperative);
  put("smCount", W.SMCount);
  if (W.DataBytes)
    put("dataBytes", W.DataBytes);
  J.attributeObject("kernel", [&] {
    put("name", W.KernelName);
    put("staticSharedBytes", W.StaticSharedBytes);
    put("maxThreads", W.MaxThreads);
    put("maxClusterBlocks", W.MaxClusterBlocks);
    put("requiredBlock", W.RequiredBlock);
    put("cluster", W.KernelCluster);
    put("registers", W.Registers);
  });
  if (W.Control)
    J.attributeObject("control", [&] { putSample(*W.Control); });
}

void JSONPrinter::putFix(const Fix &Each) {
  put("title", Each.Title);
  J.attribute("certain", Each.IsApplied);
  put("safety", safetyName(Each.Safety));
  putEach("replacements", Each.Edits, [&](const Replacement &Edit) {
    putPlace(Edit.Range.Begin);
    put("offset", Edit.Range.Begin.Offset);
    put("length", Edit.Range.Length);
    put("text", Edit.Text);
  });
}

void JSONPrinter::putFinding(const Finding &F) {
  put("rule", F.Rule);
  put("severity", severityName(F.Level));
  putPlace(F.Where);
  put("message", F.Message);
  put("likelihood", likelihoodName(F));
  putUnlessEmpty("likelihoodReason", reasonAgainst(F));
  putEach("evidence",
          F.Level == Severity::Error ? std::vector<Evidence>() : F.Grounds,
          [&](const Evidence &Each) {
            put("kind", evidenceName(Each.What));
            put("allows", likelihoodName(Each.Says));
            putPlace(Each.Where.isValid() ? Each.Where : F.Where);
            put("message", Each.Text);
          });
  if (F.Supports)
    J.attributeObject("supports", [&] { putBound(*F.Supports); });
  put("function", F.Function);
  putEach("entryPoints", F.EntryPoints,
          [&](const EntryPoint &Start) { putEntryPoint(Start); });
  J.attribute("profiles", F.Profiles);
  put("fingerprint", Fingerprints.at(&F));
  if (auto It = Leaders.find(&F); It != Leaders.end())
    put("cause", Fingerprints.at(It->second));
  if (F.Site.isValid())
    J.attributeObject("launch", [&] { putPlace(F.Site); });
  putEach("notes", notesOf(F), [&](const Note &N) {
    putPlace(N.Where.isValid() ? N.Where : F.Where);
    put("message", N.Message);
  });
  if (!F.Fixes.empty())
    J.attributeObject("fix", [&] { putFix(F.Fixes.front()); });
  if (F.Fixes.size() > 1)
    putEach("alternativeFixes", std::vector(F.Fixes.begin() + 1, F.Fixes.end()),
            [&](const Fix &Each) { putFix(Each); });
  if (F.Example)
    J.attributeObject("witness", [&] { putWitness(*F.Example); });
}

static json::Value toJSON(SeenRange R) { return json::Array{R.Least, R.Most}; }

void JSONPrinter::putSeen(const RecordedLaunches &Seen) {
  auto PutSizes = [&](const auto &Launches) {
    J.attribute("count", Launches.Count);
    J.attribute("grid", json::Array(Launches.Grid));
    J.attribute("block", json::Array(Launches.Block));
    J.attribute("sharedBytes", Launches.SharedBytes);
  };
  if (Seen.Accepted)
    J.attributeObject("accepted", [&] { PutSizes(*Seen.Accepted); });
  if (Seen.Refused)
    J.attributeObject("refused", [&] {
      PutSizes(*Seen.Refused);
      put("error", Seen.Refused->Error);
    });
}

void JSONPrinter::putLaunch(const LaunchResult &L) {
  putPlace(L.Where);
  put("status", statusName(L.State));
  putUnlessEmpty("reason", L.Reason);
  if (L.State == Status::Undecided)
    put("remedy", toString(L.WouldDecide));
  J.attribute("inactive", L.Inactive);
  if (R.FailsRun.count(L.Where))
    J.attribute("failsRun", true);
  putUnlessEmpty("kernel", L.KernelName);
  putUnlessEmpty("grid", L.Grid);
  putUnlessEmpty("block", L.Block);
  putUnlessEmpty("sharedBytes", L.SharedBytes);
  if (!L.Seen.empty())
    J.attributeObject("seen", [&] { putSeen(L.Seen); });
  if (!L.RestsOn.empty())
    J.attributeArray("restsOn", [&] {
      for (StringRef Supposition : L.RestsOn)
        J.value(toUTF8(Supposition));
    });
}

void JSONPrinter::putSuppressed(ArrayRef<Finding> Findings, StringRef By) {
  for (const Finding &F : Findings)
    J.object([&] {
      put("suppressedBy", By);
      putFinding(F);
    });
}

void JSONPrinter::printReport(Sources &Files) {
  Fingerprints = fingerprints(R, Files);
  for (const auto *List : {&R.Findings, &R.Unlikely})
    for (const Item &Alike :
         groupByCause(*List, Files, [](const Finding &) { return true; }))
      for (const Finding *F : Alike)
        Leaders[F] = Alike.front();
  J.object([&] {
    putHead();
    J.attributeArray("findings", [&] {
      for (const Finding &F : concat<const Finding>(R.Findings, R.Unlikely))
        J.object([&] { putFinding(F); });
    });
    J.attributeArray("suppressed", [&] {
      putSuppressed(R.NoLinted, "nolint");
      putSuppressed(R.Baselined, "baseline");
      putSuppressed(R.Unchanged, "revision");
    });
    putEach("launches", R.Launches,
            [&](const LaunchResult &L) { putLaunch(L); });
    putEach("notices", R.Notices, [&](const Note &N) {
      if (N.Where.isValid())
        putPlace(N.Where);
      put("message", N.Message);
    });
    putFailures();
  });
}

void JSONPrinter::printLimits() {
  J.object([&] {
    putHead();
    putEach("entryPoints", R.Entries, [&](const EntryLimits &Entry) {
      putEntryPoint(Entry.Start);
      putEach("limits", rowsOf(Entry), [&](const InputLimit &Row) {
        if (Row.Bound)
          putBound(*Row.Bound);
        put("reason", Row.Reason);
        putPlace(Row.Where);
      });
    });
    putFailures();
  });
}

void printJSON(const Report &R, Sources &Files, raw_ostream &OS) {
  JSONPrinter(R, OS).printReport(Files);
  OS << '\n';
}

void printLimitsAsJSON(const Report &R, raw_ostream &OS) {
  JSONPrinter(R, OS).printLimits();
  OS << '\n';
}

} // namespace launchlint
