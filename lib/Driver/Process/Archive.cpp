//===- Archive.cpp - Jobs and their results as bytes ----------------------===//

#include "Archive.h"
#include <cstring>
#include <type_traits>

using namespace llvm;

namespace launchlint {
namespace {

template <typename T> struct Tag {};

// Each record's fields. The binding stops compiling when a field is added, so
// that none can be lost between a worker and the report.
#define FIELDS(Type, ...)                                                      \
  template <typename T, typename Fn> void fields(Tag<Type>, T &X, Fn &Visit) { \
    auto &[__VA_ARGS__] = X;                                                   \
    Visit(__VA_ARGS__);                                                        \
  }
FIELDS(Location, File, Line, Column, Offset)
FIELDS(Span, Begin, Length)
FIELDS(Note, Where, Message)
FIELDS(Replacement, Range, Text)
FIELDS(Sample, Inputs, Grid, Block, SharedBytes, Cluster, SharedOptIn,
       NonPortableCluster)
FIELDS(Witness, Launch, Control, Refused, OptInRequest, Cooperative, SMCount,
       KernelName, MaxThreads, MaxClusterBlocks, RequiredBlock, KernelCluster,
       StaticSharedBytes, Registers)
FIELDS(Finding, Rule, Level, Where, Site, Aliases, Message, Highlights, Notes,
       Fix, FixIsCertain, Profiles, Function, Evidence, Tentative)
FIELDS(LaunchResult, Where, State, Reason, Inactive, Tentative, KernelName,
       Grid, Block, SharedBytes, RestsOn)
FIELDS(UnitResult, Findings, Launches)
FIELDS(ParseOptions, File, Directory, Flags, Root, CudaPath, CacheDirectory,
       Buffers, Shortcuts)
FIELDS(HeaderGuess, Spelling, From, Found)
FIELDS(ParseSummary, Read, Absent, Guesses, MissingIncludes, CompilerErrors)
FIELDS(JobResult, Unit, Summary)
FIELDS(AnalysisOptions, SizeGetters, CheckMacros)
FIELDS(Assumption, Factors, Min, Max)
#undef FIELDS

template <typename T>
constexpr bool IsPlain =
    std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, Extent>;

class Writer {
public:
  template <typename... Ts> void operator()(const Ts &...Xs) { (put(Xs), ...); }

  std::string Bytes;

private:
  template <typename T> void put(const T &X) {
    if constexpr (IsPlain<T>)
      Bytes.append(reinterpret_cast<const char *>(&X), sizeof X);
    else
      fields(Tag<T>(), X, *this);
  }
  void put(const std::string &Text) {
    put(Text.size());
    Bytes += Text;
  }
  void put(const Profile *P) { put(P->Name); }
  template <typename A, typename B> void put(const std::pair<A, B> &Pair) {
    (*this)(Pair.first, Pair.second);
  }
  template <typename T> void put(const std::optional<T> &Maybe) {
    put(Maybe.has_value());
    if (Maybe)
      put(*Maybe);
  }
  template <typename T> void put(const std::vector<T> &Items) {
    put(Items.size());
    for (const T &Item : Items)
      put(Item);
  }
  template <typename K, typename V> void put(const std::map<K, V> &Map) {
    put(std::vector(Map.begin(), Map.end()));
  }
};

/// Reads zeros once the bytes run out.
class Reader {
public:
  explicit Reader(StringRef Bytes) : Rest(Bytes) {}

  template <typename... Ts> void operator()(Ts &...Xs) { (get(Xs), ...); }

  bool readAll() const { return !RanOut && Rest.empty(); }

private:
  StringRef take(size_t Size) {
    RanOut |= Size > Rest.size();
    StringRef Taken = Rest.take_front(Size);
    Rest = Rest.substr(Size);
    return Taken;
  }
  template <typename T> T next() {
    T X{};
    if (StringRef Raw = take(sizeof X); !RanOut)
      std::memcpy(&X, Raw.data(), Raw.size());
    return X;
  }

  template <typename T> void get(T &X) {
    if constexpr (IsPlain<T>)
      X = next<T>();
    else
      fields(Tag<T>(), X, *this);
  }
  void get(std::string &Text) { Text = take(next<size_t>()); }
  template <typename A, typename B> void get(std::pair<A, B> &Pair) {
    (*this)(Pair.first, Pair.second);
  }
  template <typename T> void get(std::optional<T> &Maybe) {
    if (next<bool>())
      get(Maybe.emplace());
  }
  template <typename T> void get(std::vector<T> &Items) {
    for (auto Count = next<size_t>(); Count != 0 && !RanOut; --Count)
      get(Items.emplace_back());
  }
  template <typename K, typename V> void get(std::map<K, V> &Map) {
    std::vector<std::pair<K, V>> Items;
    get(Items);
    Map = {Items.begin(), Items.end()};
  }

  StringRef Rest;
  bool RanOut = false;
};

template <typename... Ts> std::string write(const Ts &...Xs) {
  Writer Write;
  Write(Xs...);
  return std::move(Write.Bytes);
}

template <typename T> std::optional<T> read(StringRef Bytes) {
  T X;
  Reader Read(Bytes);
  Read(X);
  return Read.readAll() ? std::optional(std::move(X)) : std::nullopt;
}

} // namespace

std::string serialize(const Job &J) {
  auto [Parse, Analysis, Check] = J;
  Parse.CacheDirectory.clear();
  const auto &[Profiles, Rules, Assumptions, Resources, SMCount] = Check;
  return write(Parse, Analysis, Profiles,
               std::vector(Rules.begin(), Rules.end()), Assumptions, SMCount);
}

std::string serialize(const ParseOptions &Options) { return write(Options); }

std::optional<ParseOptions> deserializeOptions(StringRef Bytes) {
  return read<ParseOptions>(Bytes);
}

std::string serialize(const JobResult &Result) { return write(Result); }

std::optional<JobResult> deserializeResult(StringRef Bytes) {
  return read<JobResult>(Bytes);
}

std::string serialize(Expected<JobResult> Outcome) {
  return Outcome ? "+" + write(*Outcome) : "-" + toString(Outcome.takeError());
}

Expected<JobResult> deserializeOutcome(StringRef Bytes) {
  if (Bytes.consume_front("-"))
    return createStringError(Twine(Bytes));
  if (std::optional<JobResult> Result = deserializeResult(Bytes.substr(1)))
    return std::move(*Result);
  return createStringError("the check's result was cut short");
}

} // namespace launchlint
