//===- Limits.cpp - The table of what each entry point supports -----------===//

#include "launchlint/Report/Report.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

constexpr StringLiteral NoLimit = "no launch limits its sizes";

static std::string placeOf(const Report &R, const Location &Where) {
  return R.shortPath(Where.File).str() + ":" + utostr(Where.Line);
}

static StringRef nameOf(const EntryPoint &Start) {
  return Start.PythonName.empty() ? Start.Function : Start.PythonName;
}

/// "beyond that, grid.y exceeds 65,535, if 'bits' is 2".
static std::string whatSets(const InputLimit &Row) {
  if (!Row.Bound)
    return Row.Reason;
  return (Row.Bound->IsLeast ? "below that, " : "beyond that, ") + Row.Reason +
         (Row.Bound->Given.empty() ? "" : ", if " + Row.Bound->Given);
}

void printLimits(const Report &R, raw_ostream &OS) {
  for (const EntryLimits &Entry : R.Entries) {
    OS.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true)
        << printable(nameOf(Entry.Start));
    OS.resetColor() << " (" << printable(placeOf(R, Entry.Start.Where)) << ")";
    const std::vector<InputLimit> Rows = rowsOf(Entry);
    if (Rows.empty())
      OS << ": " << NoLimit;
    OS << '\n';
    for (const InputLimit &Row : Rows) {
      OS << "  ";
      if (Row.Bound)
        OS << printable(Row.Bound->Input) << ' ' << toString(*Row.Bound)
           << ": ";
      OS << printable(whatSets(Row) + " (" + placeOf(R, Row.Where) + ")")
         << '\n';
    }
  }
  OS << (R.Entries.empty() ? "" : "\n") << summarize(R) << '\n';
}

/// \p Text in a cell of a table, where no character of it means anything.
static std::string asCell(StringRef Text) {
  std::string Cell;
  for (char C : printable(Text)) {
    if (StringRef("\\`*_[]<>|&~$").contains(C))
      Cell += '\\';
    Cell += C;
  }
  return Cell;
}

void printLimitsAsMarkdown(const Report &R, raw_ostream &OS) {
  OS << "| entry point | input | works | what sets it | where |\n"
        "| --- | --- | --- | --- | --- |\n";
  auto Print = [&](ArrayRef<std::string> Cells) {
    OS << "| " << join(map_range(Cells, asCell), " | ") << " |\n";
  };
  for (const EntryLimits &Entry : R.Entries) {
    const std::string Name = nameOf(Entry.Start).str();
    const std::vector<InputLimit> Rows = rowsOf(Entry);
    if (Rows.empty())
      Print({Name, "", "", NoLimit.str(), placeOf(R, Entry.Start.Where)});
    for (const InputLimit &Row : Rows)
      Print({Name, Row.Bound ? Row.Bound->Input : "",
             Row.Bound ? toString(*Row.Bound) : "", whatSets(Row),
             placeOf(R, Row.Where)});
  }
}

} // namespace launchlint
