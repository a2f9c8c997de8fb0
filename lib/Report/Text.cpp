//===- Text.cpp - The report for people -----------------------------------===//

#include "launchlint/Support/Text.h"
#include "Fingerprint.h"
#include "Snippet.h"
#include "launchlint/Report/Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace launchlint {

static std::string counted(size_t Count, StringRef One, StringRef Many) {
  return withCommas(Count) + " " + (Count == 1 ? One : Many).str();
}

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

static void printFinding(const Report &R, const Finding &F, Sources &Files,
                         raw_ostream &OS) {
  printHeadline(R, F, OS);
  printSnippet(F, Files, OS);
  for (const Note &N : F.Notes) {
    printHead(R, N.Where, "note", raw_ostream::CYAN, OS);
    OS << printable(N.Message) << '\n';
  }
  if (!F.Odds.Reason.empty()) {
    printHead(R, F.Where, "note", raw_ostream::CYAN, OS);
    OS << "this is " << (F.isPossible() ? "only " : "") << likelihoodName(F)
       << ": " << printable(F.Odds.Reason) << '\n';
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

/// Sorts the findings into items, in the order of their first. Near-identical
/// files, or the uses of one macro, differ in little but their numbers.
static std::vector<std::vector<const Finding *>> groupByCause(const Report &R,
                                                              Sources &Files) {
  auto WithoutNumbers = [](std::string Text) {
    erase_if(Text, [](char C) { return isDigit(C) || C == ','; });
    return Text;
  };
  std::map<std::string, size_t> Indices;
  std::vector<std::vector<const Finding *>> Items;
  for (const Finding &F : R.Findings) {
    std::string Key =
        join_items('\0', F.Rule, likelihoodName(F), WithoutNumbers(F.Message),
                   WithoutNumbers(codeOf(F, Files)));
    auto [It, IsNew] = Indices.try_emplace(Key, Items.size());
    // Equal lines in one file are as many places to mend.
    if (const Finding *First = IsNew ? nullptr : Items[It->second].front();
        First && (First->Site == F.Site ? F.Site.isValid()
                                        : First->Where.File != F.Where.File))
      Items[It->second].push_back(&F);
    else
      Items.push_back({&F});
  }
  return Items;
}

void printConcise(const Report &R, bool ListLaunches, raw_ostream &OS) {
  for (const Finding &F : R.Findings)
    printHeadline(R, F, OS);
  printLaunches(R, ListLaunches, OS);
}

void printText(const Report &R, Sources &Files, bool ListLaunches,
               raw_ostream &OS) {
  for (ArrayRef<const Finding *> Item : groupByCause(R, Files)) {
    printFinding(R, *Item.front(), Files, OS);
    for (const Finding *Copy : Item.drop_front()) {
      printHead(R, Copy->Where, "note", raw_ostream::CYAN, OS);
      OS << (Copy->Message == Item.front()->Message
                 ? "the same holds here"
                 : "likewise, " + printable(Copy->Message))
         << '\n';
    }
    OS << '\n';
  }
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
