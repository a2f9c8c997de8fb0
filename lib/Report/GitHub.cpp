//===- GitHub.cpp - The report as workflow commands -----------------------===//

#include "Causes.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

/// GitHub keeps this many annotations of each level from one step, and drops
/// the rest without a word.
static constexpr size_t MaxAnnotationsPerLevel = 10;

namespace {

struct Annotation {
  StringRef Level;
  Location Where; ///< Its line is 0 if it is about a whole file.
  std::string Title, Message;
};

} // namespace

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

static std::string messageOf(const Item &Alike, StringRef Root) {
  std::vector<Note> Notes = notesOf(*Alike.front());
  append_range(Notes, furtherPlacesOf(Alike));
  std::string Message = Alike.front()->Message;
  for (const Note &N : Notes) {
    Message += '\n';
    if (N.Where.isValid())
      Message += relativeTo(N.Where.File, Root).str() + ":" +
                 utostr(N.Where.Line) + ": ";
    Message += "note: " + N.Message;
  }
  return Message;
}

/// Within each level, the most urgent come first.
static std::vector<Annotation> annotationsOf(const Report &R, Sources &Files) {
  std::vector<Annotation> All;
  for (const Item &Alike :
       groupByCause(R.Findings, Files, [](const Finding &) { return false; })) {
    const Finding &F = *Alike.front();
    All.push_back({F.isPossible() ? "notice" : severityName(F.Level), F.Where,
                   F.Rule, messageOf(Alike, R.Root)});
  }
  for (const Failure &F : R.Failures)
    All.push_back(
        {"error", {F.File, 0, 0}, "could not check this file", F.Message});
  for (const LaunchResult &L : R.Launches)
    if (R.FailsRun.count(L.Where))
      All.push_back({"error", L.Where, statusName(L.State), whyItFailsRun(L)});
  return All;
}

static void printCommand(const Annotation &A, StringRef Root, Sources &Files,
                         raw_ostream &OS) {
  OS << "::" << A.Level
     << " file=" << escapeProperty(relativeTo(A.Where.File, Root));
  if (A.Where.Line)
    OS << ",line=" << A.Where.Line << ",col=" << Files.utf16Column(A.Where);
  OS << ",title=launchlint " << escapeProperty(A.Title)
     << "::" << escapeData(A.Message) << '\n';
}

/// No line starts with a file's name, which GitHub might take for a command.
static void printToLog(const Annotation &A, StringRef Root, raw_ostream &OS) {
  OS << A.Level << ": " << printable(relativeTo(A.Where.File, Root));
  if (A.Where.Line)
    OS << ':' << A.Where.Line;
  OS << ": " << A.Title << '\n';
  for (StringRef Line : split(A.Message, '\n'))
    OS << "  | " << printable(Line) << '\n';
}

void printGitHub(const Report &R, Sources &Files, raw_ostream &OS) {
  const std::vector<Annotation> All = annotationsOf(R, Files);
  std::vector<Annotation> Rest;
  for (StringRef Level : {"error", "warning", "notice"}) {
    std::vector<Annotation> Shown;
    const size_t Earlier = Rest.size();
    for (const Annotation &A : All)
      if (A.Level == Level)
        (Shown.size() < MaxAnnotationsPerLevel ? Shown : Rest).push_back(A);
    if (const size_t More = Rest.size() - Earlier)
      Shown.back().Title += " (and " + withCommas(More) + " more in the log)";
    for (const Annotation &A : Shown)
      printCommand(A, R.Root, Files, OS);
  }
  if (!Rest.empty())
    OS << "GitHub shows " << MaxAnnotationsPerLevel
       << " annotations of each level, which leaves " << withCommas(Rest.size())
       << " more:\n";
  for (const Annotation &A : Rest)
    printToLog(A, R.Root, OS);
  OS << summarize(R) << '\n';
}

} // namespace launchlint
