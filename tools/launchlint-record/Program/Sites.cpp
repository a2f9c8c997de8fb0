//===- Sites.cpp - Merges call paths into call sites ----------------------===//

#include "Program/Sites.h"
#include "Program/Stubs.h"
#include <algorithm>
#include <tuple>

using namespace launchlint::record;

static constexpr size_t MaxCallers = 4;

static std::optional<int> ifKnown(int Value) {
  return Value < 0 ? std::nullopt : std::optional(Value);
}

static void setPlace(Site &Result, const std::vector<SourceFrame> &Frames) {
  if (Frames.empty())
    return;
  Result.Statement = Frames.front();
  bool HasLine = !Result.Statement.File.empty();
  if (!HasLine && !Result.Statement.Function.empty())
    return;
  for (size_t I = 1; I < Frames.size() && Frames[I - 1].Function != "main" &&
                     Result.Callers.size() < MaxCallers;
       ++I)
    if (!HasLine || !Frames[I].File.empty())
      Result.Callers.push_back(Frames[I]);
}

/// A site with no launches yet.
static Site describe(const CallPathRecord &Path, const Table &Records,
                     Symbolizer &Symbols) {
  Site Result{};
  Result.Kernel = Records.key(Path.Kernel);
  Result.Name = demangle(Result.Kernel);
  if (Path.Capability)
    Result.Profile = "sm_" + std::to_string(Path.Capability);
  Result.Registers = ifKnown(Path.Registers);
  Result.StaticSharedBytes = ifKnown(Path.StaticSharedBytes);
  std::vector<SourceFrame> Frames = Symbols.expand(Path);
  dropStubs(Frames, Result.Name);
  setPlace(Result, Frames);
  return Result;
}

static auto identityOf(const Site &Place) {
  std::vector<std::string> Addresses;
  if (Place.Statement.File.empty()) {
    Addresses.push_back(Place.Statement.Address);
    for (const SourceFrame &Caller : Place.Callers)
      Addresses.push_back(Caller.Address);
  }
  return std::make_tuple(Addresses, Place.Statement.File, Place.Statement.Line,
                         Place.Kernel, Place.Profile);
}

static void addAccepted(AcceptedLaunches &Sum, const Counters &Path) {
  uint64_t Count = Path.Accepted;
  if (!Count)
    return;
  auto Widen = [&](Range &Known, const AtomicRange &Seen) {
    Known = {Sum.Count ? std::min(Known[0], Seen.least()) : Seen.least(),
             Sum.Count ? std::max(Known[1], Seen.most()) : Seen.most()};
  };
  for (int Axis = 0; Axis < 3; ++Axis) {
    Widen(Sum.Grid[Axis], Path.Grid[Axis]);
    Widen(Sum.Block[Axis], Path.Block[Axis]);
  }
  Widen(Sum.Threads, Path.Threads);
  Widen(Sum.SharedBytes, Path.SharedBytes);
  Sum.Count += Count;
}

/// Returns whether this path now has the site's first refusal.
static bool addRefused(RefusedLaunches &Sum, const Counters &Path,
                       const Table &Records) {
  Ref First = Path.FirstRefusal;
  if (!First)
    return false;
  Sum.Count += std::max<uint64_t>(Path.Refused, 1);
  if (Sum.Order && Sum.Order < First)
    return false;
  auto Refusal = Records.keyAs<RefusalRecord>(First);
  Sum.Order = First;
  Sum.Launch = Refusal.Launch;
  Sum.Error = Records.key(Refusal.Error);
  Sum.Limit = Records.key(Refusal.Limit);
  return true;
}

std::vector<Site> launchlint::record::collectSites(const Table &Records) {
  Symbolizer Symbols(Records);
  std::map<decltype(identityOf({})), Site> Sites;
  for (Ref Path : Records.all(RecordKind::CallPath)) {
    const Counters *Launches = Records.counters(Path);
    if (!Launches || (!Launches->Accepted && !Launches->FirstRefusal))
      continue;
    Site Seen = describe(Records.keyAs<CallPathRecord>(Path), Records, Symbols);
    Site &Merged = Sites.try_emplace(identityOf(Seen), Seen).first->second;
    if (!Merged.Registers) {
      Merged.Registers = Seen.Registers;
      Merged.StaticSharedBytes = Seen.StaticSharedBytes;
    }
    addAccepted(Merged.Accepted, *Launches);
    if (addRefused(Merged.Refused, *Launches, Records)) {
      Merged.Statement = Seen.Statement;
      Merged.Callers = Seen.Callers;
    }
  }

  std::vector<Site> Ordered;
  Ordered.reserve(Sites.size());
  for (auto &[Identity, Merged] : Sites)
    Ordered.push_back(std::move(Merged));
  return Ordered;
}
