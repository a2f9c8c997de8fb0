//===- Describe.cpp - The rules and the profiles --------------------------===//

#include "Commands.h"
#include "launchlint/Report/RuleDocs.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace launchlint {

static void listRule(const RuleInfo &Rule) {
  outs() << formatv("{0,-19} {1,-4} {2}\n", Rule.Name,
                    Rule.OnByDefault ? "on" : "off", Rule.Summary);
}

/// Whether \p Text holds the name or the message of an error that the page of
/// \p Rule gives, in a table or in code quotes.
static bool causes(const RuleInfo &Rule, StringRef Text) {
  SmallVector<StringRef> Cells;
  SplitString(rulePage(Rule.Name).split("## At run time").second, Cells,
              "|`\n");
  return any_of(Cells, [&](StringRef Cell) {
    Cell = Cell.trim();
    bool IsError =
        Cell.starts_with("cudaError") || Cell.starts_with("CUDA_ERROR") ||
        Cell.starts_with("invalid ") || Cell.starts_with("too many ") ||
        Cell.starts_with("a kernel ") || Cell.starts_with("an illegal ");
    return IsError && Text.contains_insensitive(Cell);
  });
}

Error explain(ArrayRef<const char *> Rules) {
  if (Rules.empty())
    for_each(allRules(), listRule);

  // A message may come with or without quotes around it.
  std::string Text = join(SmallVector<StringRef>(Rules), " ");
  auto Causes = make_filter_range(
      allRules(), [&](const RuleInfo &Rule) { return causes(Rule, Text); });
  if (!Causes.empty()) {
    outs()
        << "A launch leaves that error when it breaks one of these rules:\n\n";
    for_each(Causes, listRule);
    outs() << "\nTo find the launch, state the input that failed: launchlint "
              "--assume 'n==3000000'\n";
    return Error::success();
  }
  for (StringRef Name : Rules) {
    if (Name == "undecided" || Name == "unanalyzed") {
      outs() << rulePage("undecided");
      continue;
    }
    Expected<const RuleInfo &> Rule = findRule(Name);
    if (!Rule)
      return Rule.takeError();
    outs() << rulePage(Rule->Name);
  }
  return Error::success();
}

static std::string axes(const std::array<int64_t, 3> &Limits) {
  return formatv("{0} x {1} x {2}", Limits[0], Limits[1], Limits[2]);
}

Error listProfiles(ArrayRef<const char *> Names) {
  std::vector<const Profile *> Profiles;
  for (StringRef Name : Names)
    if (Error E = findProfile(Name).moveInto(Profiles.emplace_back()))
      return E;
  if (Names.empty())
    append_range(Profiles, make_pointer_range(allProfiles()));

  const char *Row =
      "{0,-7}  {1,7}  {2,-16}  {3,-26}  {4,6}  {5,6}  {6,9}  {7,7}\n";
  outs() << formatv(Row, "profile", "threads", "block", "grid", "shared",
                    "opt-in", "registers", "cluster");
  for (const Profile *P : Profiles)
    outs() << formatv(Row, P->Name, P->MaxThreads, axes(P->MaxBlock),
                      axes(P->MaxGrid), P->SharedDefault, P->SharedOptIn,
                      P->RegistersPerBlock,
                      P->PortableCluster ? toDecimal(P->PortableCluster) : "-");
  return Error::success();
}

} // namespace launchlint
