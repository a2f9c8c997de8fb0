//===- Statistics.cpp - A report in counts --------------------------------===//

#include "launchlint/Policy/Budgets.h"
#include "launchlint/Report/Report.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace launchlint {

using Counts = std::map<std::string, size_t>;

static void printCounts(StringRef Title, const Counts &ByName,
                        raw_ostream &OS) {
  if (ByName.empty())
    return;
  std::vector<std::pair<std::string, size_t>> Rows(ByName.begin(),
                                                   ByName.end());
  sort(Rows, [](const auto &A, const auto &B) {
    return std::tie(B.second, A.first) < std::tie(A.second, B.first);
  });
  OS << '\n' << Title << '\n';
  for (const auto &[Name, Count] : Rows)
    OS << formatv("{0,7}  {1}\n", withCommas(Count), printable(Name));
}

/// \p Reason without the names that set it apart from others of its kind.
static std::string kindOf(std::string Reason) {
  static const Regex Subject("^.* (depends on|by a test of) .*, which "),
      Quoted("'[^']+'( |$|:|,)"), Detail(" \\(line .*\\)");
  Reason = Detail.sub("", Subject.sub("a value ", Reason));
  for (int Names = 0; Names < 4; ++Names)
    Reason = Quoted.sub("...\\1", Reason);
  return Reason;
}

void printStatistics(const Report &R, raw_ostream &OS) {
  Counts Rules, Statuses, Reasons, Launches, Findings, Budgets;
  auto DirectoryOf = [&](const Location &Where) {
    StringRef Path = sys::path::parent_path(R.shortPath(Where.File));
    return Path.empty() ? "." : Path.str();
  };
  for (const Finding &F : concat<const Finding>(R.Findings, R.Unlikely))
    ++Rules[F.Rule + " (" + likelihoodName(F) + ")"];
  for (const Finding &F : R.Findings)
    ++Findings[DirectoryOf(F.Where)];
  for (const LaunchResult &L : R.Launches) {
    ++Statuses[statusName(L.State)];
    ++Launches[DirectoryOf(L.Where)];
    if (L.State == Status::Undecided || L.State == Status::Unanalyzed)
      ++Reasons[kindOf(L.Reason)];
  }
  for (const Budget &B : allBudgets())
    if (auto It = R.Work.BudgetsReached.find(B.Name);
        It != R.Work.BudgetsReached.end())
      Budgets[formatv("{0} = {1}: {2}", B.Name, withCommas(B.Limit),
                      B.Description)] = It->second;
  printCounts("findings by rule", Rules, OS);
  printCounts("findings by directory", Findings, OS);
  printCounts("launches by status", Statuses, OS);
  printCounts("launches by directory", Launches, OS);
  printCounts("undecided and unanalyzed launches by reason", Reasons, OS);
  printCounts("paths to launches",
              {{"judged", R.Work.PathsJudged},
               {"judged, and changed no verdict", R.Work.PathsInVain}},
              OS);
  printCounts("budgets by how often they were reached", Budgets, OS);
}

} // namespace launchlint
