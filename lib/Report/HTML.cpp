//===- HTML.cpp - The report as a page ------------------------------------===//

#include "Fingerprint.h"
#include "launchlint/Report/Patch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <set>

using namespace llvm;

namespace launchlint {

static constexpr const char *Page =
#include "Page.inc"
    ;

/// The lines shown on each side of a place, and the bytes shown of each.
static constexpr unsigned Context = 3, MaxLineLength = 400;

/// The lines around each place in \p R, by file and number.
static json::Object linesOf(const Report &R, Sources &Files) {
  std::map<std::string, std::set<unsigned>> Wanted;
  auto Want = [&](const Location &Where, unsigned Around) {
    for (unsigned Line = Where.Line > Around ? Where.Line - Around : 1;
         Where.isValid() && Line <= Where.Line + Around; ++Line)
      Wanted[Where.File].insert(Line);
  };
  for (const LaunchResult &L : R.Launches)
    Want(L.Where, Context);
  for (const Finding &F : concat<const Finding>(R.Findings, R.Unlikely)) {
    Want(F.Where, Context);
    for (const Note &N : notesOf(F))
      Want(N.Where, 0);
  }

  json::Object ByFile;
  for (const auto &[File, Numbers] : Wanted) {
    json::Object Lines;
    StringRef Rest = Files.text(File);
    Rest.consume_front(ByteOrderMark);
    for (unsigned Number = 1; !Rest.empty(); ++Number) {
      StringRef Line = Rest.take_front(Rest.find_first_of("\r\n"));
      if (Numbers.count(Number))
        Lines[utostr(Number)] = toUTF8(Line.take_front(MaxLineLength));
      Rest = Rest.drop_front(Line.size());
      Rest = Rest.substr(Rest.starts_with("\r\n") ? 2 : 1);
    }
    ByFile[toUTF8(R.shortPath(File))] = std::move(Lines);
  }
  return ByFile;
}

/// The curve of each finding that has one, by its fingerprint.
static json::Object curvesOf(const Report &R, Sources &Files) {
  json::Object Curves;
  for (const auto &[F, Fingerprint] : fingerprints(R, Files)) {
    if (!F->Example || !F->Example->Plot)
      continue;
    const Curve &C = *F->Example->Plot;
    json::Array Points;
    for (auto [Input, Size] : C.Points)
      Points.push_back({Input, Size});
    Curves[Fingerprint] = json::Object{{"input", toUTF8(C.Input)},
                                       {"subject", C.Subject},
                                       {"limit", C.Limit},
                                       {"points", std::move(Points)}};
  }
  return Curves;
}

/// The patch of each fix, by the fingerprint of its finding.
static json::Object patchesOf(const Report &R, Sources &Files) {
  json::Object Patches;
  for (const auto &[F, Fingerprint] : fingerprints(R, Files))
    if (!F->Fixes.empty())
      Patches[Fingerprint] =
          json::Array(map_range(F->Fixes, [&](const Fix &Each) {
            return toUTF8(diffOf(Each, Files, R.Root));
          }));
  return Patches;
}

void printHTML(const Report &R, Sources &Files, raw_ostream &OS) {
  std::string Data;
  raw_string_ostream Stream(Data);
  json::OStream J(Stream);
  J.object([&] {
    J.attribute("summary", toUTF8(summarize(R)));
    J.attributeBegin("report");
    J.rawValue([&](raw_ostream &Raw) { printJSON(R, Files, Raw); });
    J.attributeEnd();
    J.attributeBegin("limits");
    J.rawValue([&](raw_ostream &Raw) { printLimitsAsJSON(R, Raw); });
    J.attributeEnd();
    J.attribute("lines", linesOf(R, Files));
    J.attribute("patches", patchesOf(R, Files));
    J.attribute("curves", curvesOf(R, Files));
  });

  // JSON has a '<' only in its strings, where it could end the element.
  auto [Before, After] = StringRef(Page).split("{{data}}");
  OS << Before << join(split(Data, '<'), "\\u003c") << After;
}

} // namespace launchlint
