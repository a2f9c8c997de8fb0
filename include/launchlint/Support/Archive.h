//===- Archive.h - Plain records as bytes -----------------------*- C++ -*-===//
//
// The bytes are read only by the program that wrote them, through a pipe or a
// cache that knows the program, so they follow no fixed layout.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_SUPPORT_ARCHIVE_H
#define LAUNCHLINT_SUPPORT_ARCHIVE_H

#include "launchlint/Support/CallPath.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/LEB128.h"
#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <map>
#include <optional>
#include <type_traits>
#include <vector>

namespace launchlint {

template <typename T> struct ArchiveTag {};

/// Lists the fields of a record. The binding stops compiling when a field is
/// added, so that none can be lost on the way.
#define LAUNCHLINT_FIELDS(Type, ...)                                           \
  template <typename T, typename Fn>                                           \
  void archiveFields(ArchiveTag<Type>, T &X, Fn &Visit) {                      \
    auto &[__VA_ARGS__] = X;                                                   \
    Visit(__VA_ARGS__);                                                        \
  }

LAUNCHLINT_FIELDS(Location, File, Line, Column, Offset)
LAUNCHLINT_FIELDS(Span, Begin, Length)
LAUNCHLINT_FIELDS(EntryPoint, Function, Where, Parameters, PythonName, BoundIn,
                  QualifiedName)
LAUNCHLINT_FIELDS(AssumeComment, Where, Bound, Function)

template <typename T>
constexpr bool IsArchivedAsIs = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Most numbers are small or -1, so LEB128 halves the size of a summary.
template <typename T>
constexpr bool IsArchivedShort = (std::is_integral_v<T> || std::is_enum_v<T>) &&
                                 sizeof(T) > 1 && sizeof(T) <= sizeof(int64_t);

/// \p Derived may add overloads of `put`, for what a record points to.
template <typename Derived> class ArchiveWriter {
public:
  template <typename... Ts> void operator()(const Ts &...Xs) {
    (static_cast<Derived *>(this)->put(Xs), ...);
  }

  template <typename T> void put(const T &X) {
    if constexpr (IsArchivedShort<T>) {
      uint8_t Digits[10];
      Bytes.append(reinterpret_cast<const char *>(Digits),
                   llvm::encodeSLEB128(std::make_signed_t<T>(X), Digits));
    } else if constexpr (IsArchivedAsIs<T>) {
      Bytes.append(reinterpret_cast<const char *>(&X), sizeof X);
    } else {
      archiveFields(ArchiveTag<T>(), X, *this);
    }
  }
  void put(Int X) { (*this)(int64_t(X >> 64), uint64_t(X)); }
  /// These are the hashes in an index of names, and are copied at once.
  void put(const std::vector<uint32_t> &Items) {
    put(uint32_t(Items.size()));
    Bytes += llvm::StringRef(reinterpret_cast<const char *>(Items.data()),
                             Items.size() * sizeof(uint32_t));
  }
  /// Most text is the names of a few files, so each text is written once.
  void put(llvm::StringRef Text) {
    auto [It, IsNew] = Texts.try_emplace(Text, Texts.size());
    put(It->second);
    if (IsNew) {
      put(Text.size());
      Bytes += Text;
    }
  }
  void put(const std::string &Text) { put(llvm::StringRef(Text)); }
  template <typename A, typename B> void put(const std::pair<A, B> &Pair) {
    (*this)(Pair.first, Pair.second);
  }
  template <typename T> void put(const std::optional<T> &Maybe) {
    put(Maybe.has_value());
    if (Maybe)
      (*this)(*Maybe);
  }
  template <typename T, size_t N> void put(const std::array<T, N> &Items) {
    putAll(Items);
  }
  template <typename T> void put(const std::vector<T> &Items) { putAll(Items); }
  template <typename T> void put(const std::deque<T> &Items) { putAll(Items); }
  template <typename T, unsigned N>
  void put(const llvm::SmallVector<T, N> &Items) {
    putAll(Items);
  }
  template <typename K, typename V> void put(const std::map<K, V> &Map) {
    putAll(Map);
  }

  std::string Bytes;

private:
  friend Derived;
  ArchiveWriter() = default;

  template <typename Range> void putAll(const Range &Items) {
    put(uint32_t(Items.size()));
    for (const auto &Item : Items)
      (*this)(Item);
  }

  llvm::StringMap<uint32_t> Texts;
};

/// Reads zeros once the bytes run out.
template <typename Derived> class ArchiveReader {
public:
  template <typename... Ts> void operator()(Ts &...Xs) {
    (static_cast<Derived *>(this)->get(Xs), ...);
  }

  bool readAll() const { return !RanOut && Rest.empty(); }

  template <typename T> T next() {
    T X{};
    (*this)(X);
    return X;
  }

  template <typename T> void get(T &X) {
    if constexpr (IsArchivedShort<T>)
      X = T(takeNumber());
    else if constexpr (!IsArchivedAsIs<T>)
      archiveFields(ArchiveTag<T>(), X, *this);
    else if (llvm::StringRef Raw = take(sizeof X); RanOut)
      X = T();
    else
      std::memcpy(&X, Raw.data(), Raw.size());
  }
  void get(Int &X) {
    X = next<int64_t>() * (Int(1) << 64);
    X += next<uint64_t>();
  }
  /// \p Text points into the bytes that are read.
  void get(llvm::StringRef &Text) {
    auto Index = next<uint32_t>();
    Text = Index < Texts.size() ? Texts[Index]
                                : Texts.emplace_back(take(next<size_t>()));
  }
  void get(std::string &Text) { Text = next<llvm::StringRef>(); }
  template <typename A, typename B> void get(std::pair<A, B> &Pair) {
    (*this)(Pair.first, Pair.second);
  }
  template <typename T> void get(std::optional<T> &Maybe) {
    if (next<bool>())
      (*this)(Maybe.emplace());
  }
  template <typename T, size_t N> void get(std::array<T, N> &Items) {
    next<uint32_t>();
    for (T &Item : Items)
      (*this)(Item);
  }
  template <typename T> void get(std::vector<T> &Items) {
    // A damaged count must not ask for much memory.
    constexpr uint32_t MaxReserved = 1024;
    auto Count = next<uint32_t>();
    Items.reserve(std::min(Count, MaxReserved));
    getAll(Items, Count);
    Items.shrink_to_fit();
  }
  void get(std::vector<uint32_t> &Items) {
    llvm::StringRef Raw = take(next<uint32_t>() * sizeof(uint32_t));
    Items.resize(Raw.size() / sizeof(uint32_t));
    std::copy_n(Raw.begin(), Items.size() * sizeof(uint32_t),
                reinterpret_cast<char *>(Items.data()));
  }
  template <typename T> void get(std::deque<T> &Items) {
    getAll(Items, next<uint32_t>());
  }
  template <typename T, unsigned N> void get(llvm::SmallVector<T, N> &Items) {
    getAll(Items, next<uint32_t>());
  }
  template <typename K, typename V> void get(std::map<K, V> &Map) {
    auto Items = next<std::vector<std::pair<K, V>>>();
    Map = {std::move_iterator(Items.begin()), std::move_iterator(Items.end())};
  }

private:
  friend Derived;
  explicit ArchiveReader(llvm::StringRef Bytes) : Rest(Bytes) {}

  llvm::StringRef take(size_t Size) {
    RanOut |= Size > Rest.size();
    llvm::StringRef Taken = Rest.take_front(Size);
    Rest = Rest.substr(Size);
    return Taken;
  }
  int64_t takeNumber() {
    unsigned Size = 0;
    const char *Problem = nullptr;
    int64_t Number = llvm::decodeSLEB128(Rest.bytes_begin(), &Size,
                                         Rest.bytes_end(), &Problem);
    RanOut |= Problem != nullptr;
    take(Size);
    return RanOut ? 0 : Number;
  }
  template <typename Range> void getAll(Range &Items, uint32_t Count) {
    for (; Count != 0 && !RanOut; --Count)
      (*this)(Items.emplace_back());
  }

  llvm::StringRef Rest;
  std::vector<llvm::StringRef> Texts;
  bool RanOut = false;
};

struct RecordWriter : ArchiveWriter<RecordWriter> {
  RecordWriter() {} // NOLINT(modernize-use-equals-default): no aggregate.
};

struct RecordReader : ArchiveReader<RecordReader> {
  explicit RecordReader(llvm::StringRef Bytes) : ArchiveReader(Bytes) {}
};

template <typename... Ts> std::string toBytes(const Ts &...Xs) {
  RecordWriter Write;
  Write(Xs...);
  return std::move(Write.Bytes);
}

template <typename T> std::optional<T> fromBytes(llvm::StringRef Bytes) {
  RecordReader Read(Bytes);
  T X = Read.next<T>();
  return Read.readAll() ? std::optional(std::move(X)) : std::nullopt;
}

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_ARCHIVE_H
