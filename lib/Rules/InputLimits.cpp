//===- InputLimits.cpp - What each entry point supports -------------------===//

#include "launchlint/Rules/InputLimits.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include <map>
#include <set>

using namespace llvm;

namespace launchlint {

std::string toString(const InputBound &Bound) {
  return (Bound.IsLeast ? "from " : "up to ") + withCommas(Bound.Value);
}

/// Sorts \p Rows with the nearest first, and drops those that add nothing.
static void keepTightest(std::vector<InputLimit> &Rows) {
  auto Order = [](const InputLimit &Row) {
    const InputBound Bound = Row.Bound.value_or(InputBound());
    return std::tuple(!Row.Bound, Bound.IsLeast,
                      Bound.IsLeast ? -Bound.Value : Bound.Value, Bound.Input,
                      Row.Where, Row.Reason, Bound.Given);
  };
  sort(Rows, [&](const auto &A, const auto &B) { return Order(A) < Order(B); });
  std::map<std::pair<std::string, bool>, bool> HoldsAlways;
  std::set<Location> Places;
  erase_if(Rows, [&](const InputLimit &Row) {
    const bool IsNewPlace = Places.insert(Row.Where).second;
    if (!Row.Bound)
      return !IsNewPlace;
    // A bound that needs certain other inputs hides none that always holds.
    auto [It, IsNew] =
        HoldsAlways.try_emplace({Row.Bound->Input, Row.Bound->IsLeast});
    const bool Adds = IsNew || (!It->second && Row.Bound->Given.empty());
    It->second |= Row.Bound->Given.empty();
    return !Adds;
  });
}

/// A test limits an input only if it does so on the way to every launch.
static void keepCommon(std::vector<InputLimit> &Ours,
                       ArrayRef<InputLimit> Theirs) {
  erase_if(Ours, [&](InputLimit &Own) {
    const auto *Other = find_if(Theirs, [&](const InputLimit &Row) {
      return Row.Bound->Input == Own.Bound->Input;
    });
    if (Other != Theirs.end() && Other->Bound->Value > Own.Bound->Value)
      Own = *Other;
    return Other == Theirs.end();
  });
}

void mergeLimits(std::vector<EntryLimits> &Entries) {
  std::map<std::pair<Location, std::string>, EntryLimits> ByPlace;
  for (EntryLimits &Entry : Entries) {
    auto [It, IsNew] =
        ByPlace.try_emplace({Entry.Start.Where, Entry.Start.Function}, Entry);
    if (IsNew)
      continue;
    append_range(It->second.Limits, Entry.Limits);
    keepCommon(It->second.Tested, Entry.Tested);
  }
  Entries.clear();
  for (EntryLimits &Entry : make_second_range(ByPlace)) {
    keepTightest(Entry.Limits);
    Entries.push_back(std::move(Entry));
  }
}

std::vector<InputLimit> rowsOf(const EntryLimits &Entry) {
  std::vector<InputLimit> Rows = Entry.Limits;
  append_range(Rows, Entry.Tested);
  keepTightest(Rows);
  return Rows;
}

} // namespace launchlint
