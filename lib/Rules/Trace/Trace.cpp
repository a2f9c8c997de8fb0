//===- Trace.cpp - The launches of recorded runs --------------------------===//

#include "launchlint/Rules/Trace.h"
#include "launchlint/Device/Profile.h"
#include "launchlint/Rules/ResourceUsage.h"
#include "launchlint/Support/Files.h"
#include "launchlint/Support/JSON.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace launchlint {

static constexpr int64_t TraceVersion = 1;

static void widen(SeenRange &R, SeenRange Other) {
  R = {std::min(R.Least, Other.Least), std::max(R.Most, Other.Most)};
}

void RecordedLaunches::add(const RecordedLaunches &Other) {
  if (Refused && Other.Refused)
    Refused->Count += Other.Refused->Count;
  else if (Other.Refused)
    Refused = Other.Refused;
  if (!Other.Accepted)
    return;
  if (!Accepted) {
    Accepted = Other.Accepted;
    return;
  }
  Accepted->Count += Other.Accepted->Count;
  for (unsigned I = 0; I < 3; ++I) {
    widen(Accepted->Grid[I], Other.Accepted->Grid[I]);
    widen(Accepted->Block[I], Other.Accepted->Block[I]);
  }
  widen(Accepted->Threads, Other.Accepted->Threads);
  widen(Accepted->SharedBytes, Other.Accepted->SharedBytes);
}

static std::string spell(uint64_t Size) { return utostr(Size); }
static std::string spell(SeenRange R) {
  return spell(R.Least) + (R.Least == R.Most ? "" : " to " + spell(R.Most));
}

template <typename Launches> static std::string sizesOf(const Launches &L) {
  return formatv("grid ({0}, {1}, {2}) block ({3}, {4}, {5}) shared {6}",
                 spell(L.Grid[0]), spell(L.Grid[1]), spell(L.Grid[2]),
                 spell(L.Block[0]), spell(L.Block[1]), spell(L.Block[2]),
                 spell(L.SharedBytes));
}

std::string describeSizes(const RefusedLaunches &Refused) {
  return sizesOf(Refused);
}

template <typename Launches> static std::string howOften(const Launches &L) {
  return (L.Count == 1 ? "once" : withCommas(L.Count) + " times") + " with " +
         sizesOf(L);
}

std::string toString(const RecordedLaunches &Seen) {
  std::vector<std::string> Parts;
  if (Seen.Accepted)
    Parts.push_back("ran " + howOften(*Seen.Accepted));
  if (Seen.Refused)
    Parts.push_back("was refused " + howOften(*Seen.Refused));
  return join(Parts, ", and ");
}

StringRef baseNameOf(StringRef Kernel) {
  Kernel = Kernel.split('<').first;
  return Kernel.substr(Kernel.rfind(':') + 1);
}

bool TracedSite::mayBeOf(StringRef Kernel) const {
  return Kernel.empty() || baseNameOf(Kernel) == KernelName;
}

bool TracedSite::passesThrough(const Location &Where) const {
  return any_of(Stack, [&](const TraceFrame &F) { return F.holds(Where); });
}

template <typename T, size_t N>
static bool mapArray(json::ObjectMapper &O, StringLiteral Key,
                     std::array<T, N> &Out, json::Path P) {
  std::vector<T> Items;
  if (!O.map(Key, Items))
    return false;
  if (Items.size() != N) {
    P.field(Key).report("expected three axes");
    return false;
  }
  copy(Items, Out.begin());
  return true;
}

static bool fromJSON(const json::Value &V, SeenRange &R, json::Path P) {
  std::vector<uint64_t> Ends;
  if (!fromJSON(V, Ends, P))
    return false;
  if (Ends.size() != 2 || Ends[0] > Ends[1]) {
    P.report("expected the least and the most");
    return false;
  }
  R = {Ends[0], Ends[1]};
  return true;
}

static bool fromJSON(const json::Value &V, AcceptedLaunches &A, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("count", A.Count) && mapArray(O, "grid", A.Grid, P) &&
         mapArray(O, "block", A.Block, P) && O.map("threads", A.Threads) &&
         O.map("sharedBytes", A.SharedBytes);
}

static bool fromJSON(const json::Value &V, RefusedLaunches &R, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("count", R.Count) && mapArray(O, "grid", R.Grid, P) &&
         mapArray(O, "block", R.Block, P) &&
         O.map("sharedBytes", R.SharedBytes) && O.map("error", R.Error) &&
         O.map("limit", R.Limit);
}

/// Maps a number that is absent or is from 0 to \p Most.
static bool mapUpTo(json::ObjectMapper &O, StringLiteral Key, int64_t Most,
                    std::optional<int64_t> &Out, json::Path P) {
  if (!O.map(Key, Out))
    return false;
  const bool IsInRange = !Out || (*Out >= 0 && *Out <= Most);
  if (!IsInRange)
    P.field(Key).report("the number is out of range");
  return IsInRange;
}

static bool fromJSON(const json::Value &V, TraceFrame &F, json::Path P) {
  json::ObjectMapper O(V, P);
  std::optional<int64_t> Line;
  if (!O || !O.map("file", F.File) || !mapUpTo(O, "line", INT32_MAX, Line, P))
    return false;
  F.Line = F.FirstLine = F.LastLine = Line.value_or(0);
  return true;
}

static std::string functionNameOf(const std::string &Symbol) {
  ItaniumPartialDemangler Parts;
  if (Parts.partialDemangle(Symbol.c_str()) || !Parts.isFunction())
    return Symbol;
  const std::unique_ptr<char, decltype(&std::free)> Name(
      Parts.getFunctionBaseName(nullptr, nullptr), std::free);
  return Name.get();
}

static bool fromJSON(const json::Value &V, TracedSite &S, json::Path P) {
  constexpr int64_t MostRegisters = 255;
  json::ObjectMapper O(V, P);
  std::string GPU;
  if (!O || !O.map("kernel", S.Symbol) || !O.map("profile", GPU) ||
      !mapUpTo(O, "registers", MostRegisters, S.Registers, P) ||
      !mapUpTo(O, "staticSharedBytes", INT32_MAX, S.StaticSharedBytes, P) ||
      !O.map("stack", S.Stack) || !O.map("accepted", S.Seen.Accepted) ||
      !O.map("refused", S.Seen.Refused) ||
      !O.mapOptional("uncertainLine", S.IsLineUncertain))
    return false;
  S.KernelName = functionNameOf(withoutFilePrefix(S.Symbol).str());
  // The GPU may be newer than our table.
  S.GPU = expectedToOptional(findProfile(GPU)).value_or(&anyProfile());
  return true;
}

Error Trace::add(StringRef Text) {
  Text.consume_front(ByteOrderMark);
  Expected<json::Value> Document = parseJSON(Text);
  if (!Document)
    return Document.takeError();
  json::Path::Root Root("the file");
  json::ObjectMapper O(*Document, Root);
  std::string Format;
  int64_t Version = 0;
  if (!O || !O.map("format", Format) || Format != "launchlint-trace" ||
      !O.map("version", Version))
    return createStringError("it was not written by launchlint-record");
  if (Version < 1 || Version > TraceVersion)
    return createStringError("it has version " + Twine(Version) +
                             ", and this launchlint reads up to version " +
                             Twine(TraceVersion));
  std::vector<TracedSite> NewSites;
  std::vector<std::string> NewProblems;
  if (!O.map("sites", NewSites) || !O.map("problems", NewProblems))
    return Root.getError();
  append_range(Sites, NewSites);
  append_range(Problems, NewProblems);
  return Error::success();
}

} // namespace launchlint
