//===- Text.cpp - The report for people -----------------------------------===//

#include "launchlint/Support/Text.h"
#include "Causes.h"
#include "Snippet.h"
#include "launchlint/Report/Patch.h"
#include "launchlint/Report/Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace launchlint {

/// What keeps a first report on a large project short.
static constexpr size_t MaxFurtherPlaces = 3, MaxBriefItems = 10;

static size_t countLaunches(const Report &R, Status S) {
  return count_if(R.Launches,
                  [S](const LaunchResult &L) { return L.State == S; });
}

std::string summarize(const Report &R) {
  StringSet<> Files;
  for (const LaunchResult &L : R.Launches)
    Files.insert(L.Where.File);

  std::string Text = "no launches found";
  if (!R.Launches.empty()) {
    Text = counted(R.Launches.size(), "launch", "launches") + " in " +
           counted(Files.size(), "file", "files");
    // There is none if no file's command could be read.
    if (!R.Profiles.empty())
      Text += " for " + joinWords(R.Profiles) +
              (R.Profiles.back() == "any" ? " GPU" : "");
  }

  const char *Separator = ": ";
  auto Add = [&](size_t Count, StringRef One, StringRef Many) {
    if (Count == 0)
      return;
    Text += Separator + counted(Count, One, Many);
    Separator = ", ";
  };
  Add(countLaunches(R, Status::Fails), "fails", "fail");
  Add(countLaunches(R, Status::CanFail), "can fail", "can fail");
  for (Status S :
       {Status::Ok, Status::Unreachable, Status::Undecided, Status::Unanalyzed})
    Add(countLaunches(R, S), statusName(S), statusName(S));

  Separator = "; ";
  Add(R.Unlikely.size(), "unlikely warning (--show-unlikely shows it)",
      "unlikely warnings (--show-unlikely shows them)");
  Add(R.NoLinted.size(), "finding under NOLINT", "findings under NOLINT");
  Add(R.Baselined.size(), "finding in the baseline",
      "findings in the baseline");
  Add(R.Unchanged.size(), "finding that is not new",
      "findings that are not new");
  Add(R.FailsRun.size(), "launch is at the --fail-on level",
      "launches are at the --fail-on level");
  Add(R.Failures.size(), "file could not be checked",
      "files could not be checked");
  Separator = "; not checked: ";
  Add(R.Python.Triton, "file with Triton kernels", "files with Triton kernels");
  Add(R.Python.Numba, "file with Numba kernels", "files with Numba kernels");
  return Text;
}

std::string whyItFailsRun(const LaunchResult &L) {
  return std::string("this launch is ") + statusName(L.State) +
         ", which fails the run: " + L.Reason;
}

/// Prints "file:line:column: label: ".
static void printHead(const Report &R, const Location &Where, StringRef Label,
                      raw_ostream::Colors Color, raw_ostream &OS) {
  if (Where.isValid())
    OS.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true)
        << printable(R.shortPath(Where.File)) << ':' << Where.Line << ':'
        << Where.Column << ": ";
  OS.changeColor(Color, /*Bold=*/true) << Label << ": ";
  OS.resetColor();
}

static void printHeadline(const Report &R, const Finding &F, raw_ostream &OS) {
  printHead(
      R, F.Where, severityName(F.Level),
      F.Level == Severity::Error ? raw_ostream::RED : raw_ostream::MAGENTA, OS);
  OS.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << printable(F.Message) << " [" << F.Rule << ']';
  OS.resetColor() << '\n';
}

/// Prints \p Notes, which say the same of several places. If they are many, and
/// need not \p All be seen, the last are only counted.
static void printPlaces(const Report &R, ArrayRef<Note> Notes, bool All,
                        raw_ostream &OS) {
  const size_t Shown = All || Notes.size() <= MaxFurtherPlaces + 1
                           ? Notes.size()
                           : MaxFurtherPlaces;
  for (const Note &N : Notes.take_front(Shown)) {
    printHead(R, N.Where, "note", raw_ostream::CYAN, OS);
    OS << printable(N.Message) << '\n';
  }
  if (Shown < Notes.size()) {
    printHead(R, {}, "note", raw_ostream::CYAN, OS);
    OS << "and at " << withCommas(Notes.size() - Shown)
       << " more places (--full lists them)\n";
  }
}

static raw_ostream::Colors colorOf(Status S) {
  switch (S) {
  case Status::Fails:
    return raw_ostream::RED;
  case Status::CanFail:
    return raw_ostream::MAGENTA;
  case Status::Ok:
    return raw_ostream::GREEN;
  default:
    return raw_ostream::CYAN;
  }
}

static void printLaunch(const Report &R, const LaunchResult &L,
                        raw_ostream &OS) {
  std::string Text;
  raw_string_ostream Words(Text);
  ListSeparator Space(" ");
  auto Add = [&](StringRef Label, StringRef Value) {
    if (!Value.empty())
      Words << Space << Label << Value;
  };
  Add("", L.KernelName);
  Add("grid ", L.Grid);
  Add("block ", L.Block);
  Add("shared ", L.SharedBytes);
  if (L.State == Status::Unreachable && Text.empty())
    Words << "no run gets here";
  if (!L.Reason.empty())
    Words << (Text.empty() ? "" : ": ") << L.Reason;
  if (L.State == Status::Undecided)
    Words << "; " << toString(L.WouldDecide);
  if (!L.RestsOn.empty())
    Words << ": supposing that " << joinWords(L.RestsOn);
  if (!L.Seen.empty())
    Words << "; in the trace, it " << toString(L.Seen);
  if (R.FailsRun.count(L.Where))
    Words << " [--fail-on]";

  printHead(R, L.Where, statusName(L.State), colorOf(L.State), OS);
  OS << printable(Text) << '\n';
}

/// Prints each launch if \p All, and else those that fail the run.
static void printLaunches(const Report &R, bool All, raw_ostream &OS) {
  for (const LaunchResult &L : R.Launches)
    if (All || R.FailsRun.count(L.Where))
      printLaunch(R, L, OS);
}

static void printItem(const Report &R, const Item &Alike, bool IsWhole,
                      Sources &Files, raw_ostream &OS) {
  const Finding &First = *Alike.front();
  IsWhole |= First.Level == Severity::Error;
  printHeadline(R, First, OS);
  printSnippet(First, Files, OS);
  const std::vector<Note> Notes = notesOf(First);
  for (ArrayRef<Note> Rest = Notes; !Rest.empty();) {
    const ArrayRef<Note> Same = Rest.take_while(
        [&](const Note &N) { return N.Message == Rest.front().Message; });
    printPlaces(R, Same, IsWhole, OS);
    Rest = Rest.drop_front(Same.size());
  }
  printPlaces(R, furtherPlacesOf(Alike), IsWhole, OS);
  if (R.ShowsFixes)
    for (const Fix &Each : First.Fixes) {
      printHead(R, First.Where, "fix", raw_ostream::GREEN, OS);
      OS << printable(Each.Title) << " (" << safetyName(Each.Safety) << ")\n";
      const std::string Diff = diffOf(Each, Files, R.Root);
      for (StringRef Line : split(StringRef(Diff).rtrim("\r\n"), '\n'))
        OS << printable(Line.rtrim('\r')) << '\n';
    }
  OS << '\n';
}

static void printNearest(const Report &R, ArrayRef<Item> Items,
                         raw_ostream &OS) {
  for (const Item &Alike : Items.take_front(MaxBriefItems)) {
    const Finding &F = *Alike.front();
    printHead(R, F.Where, "possible", raw_ostream::CYAN, OS);
    OS << printable(F.Message) << " [" << F.Rule << ']';
    if (Alike.size() > 1)
      OS << " (and at "
         << counted(Alike.size() - 1, "more place", "more places") << ')';
    OS << '\n';
  }
  if (Items.size() > MaxBriefItems)
    OS << "These are the nearest " << MaxBriefItems << " of "
       << withCommas(Items.size()) << " limits. ";
  if (!Items.empty())
    OS << "--full shows each in full.\n\n";
}

void printConcise(const Report &R, bool ListLaunches, raw_ostream &OS) {
  for (const Finding &F : R.Findings)
    printHeadline(R, F, OS);
  printLaunches(R, ListLaunches, OS);
}

void printText(const Report &R, Sources &Files, bool ListLaunches,
               function_ref<bool(const Finding &)> MayShorten,
               raw_ostream &OS) {
  std::vector<Item> Brief;
  for (Item &Alike : groupByCause(R.Findings, Files, MayShorten))
    if (const bool MayBeShort = all_of(make_pointee_range(Alike), MayShorten);
        MayBeShort && Alike.front()->isPossible())
      Brief.push_back(std::move(Alike));
    else
      printItem(R, Alike, !MayBeShort, Files, OS);
  printNearest(R, Brief, OS);
  printLaunches(R, ListLaunches, OS);
  if ((ListLaunches && !R.Launches.empty()) || !R.FailsRun.empty())
    OS << '\n';
  OS << summarize(R);
  if (!ListLaunches && R.FailsRun.empty() &&
      (countLaunches(R, Status::Undecided) ||
       countLaunches(R, Status::Unanalyzed)))
    OS << " (--launches lists them)";
  OS << '\n';
}

} // namespace launchlint
