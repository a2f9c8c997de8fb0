//===- GitHub.cpp - The report as workflow commands -----------------------===//

#include "Causes.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static std::string escape(StringRef Text, StringRef Special) {
  std::string Escaped;
  for (char C : toUTF8(Text)) {
    if (Special.contains(C))
      Escaped += "%" + toHex(StringRef(&C, 1));
    else
      Escaped += C;
  }
  return Escaped;
}

static std::string escapeData(StringRef Text) { return escape(Text, "%\r\n"); }

static std::string escapeProperty(StringRef Text) {
  return escape(Text, "%\r\n:,");
}

void printGitHub(const Report &R, Sources &Files, raw_ostream &OS) {
  auto Annotate = [&](StringRef Level, const Location &Where, StringRef Title,
                      StringRef Message) {
    OS << "::" << Level
       << " file=" << escapeProperty(relativeTo(Where.File, R.Root))
       << ",line=" << Where.Line << ",col=" << Files.utf16Column(Where)
       << ",title=launchlint " << Title << "::" << escapeData(Message) << '\n';
  };
  for (const Item &Alike :
       groupByCause(R.Findings, Files, [](const Finding &) { return false; })) {
    const Finding &F = *Alike.front();
    std::vector<Note> Notes = notesOf(F);
    append_range(Notes, furtherPlacesOf(Alike));
    std::string Message = F.Message;
    for (const Note &N : Notes) {
      Message += '\n';
      if (N.Where.isValid())
        Message += relativeTo(N.Where.File, R.Root).str() + ":" +
                   utostr(N.Where.Line) + ": ";
      Message += "note: " + N.Message;
    }
    Annotate(F.isPossible() ? "notice" : severityName(F.Level), F.Where, F.Rule,
             Message);
  }
  for (const LaunchResult &L : R.Launches)
    if (R.FailsRun.count(L.Where))
      Annotate("error", L.Where, statusName(L.State), whyItFailsRun(L));
  for (const Failure &F : R.Failures)
    OS << "::error file=" << escapeProperty(relativeTo(F.File, R.Root))
       << ",title=launchlint could not check this file::"
       << escapeData(F.Message) << '\n';
  OS << summarize(R) << '\n';
}

} // namespace launchlint
